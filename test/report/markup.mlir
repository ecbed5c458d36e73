// The verifier's complaint and the reproducer both quote this name.
func.func @"</textarea></pre><img src=x onerror=alert(1)><script>document.title='run'</script>&amp;"(%x: index) -> index {
  %n = arith.index_cast %x : index to i8
  %w = arith.index_cast %n : i8 to index
  return %w : index
}
func.func @main() {
  %x = arith.constant 300 : index
  %r = call @"</textarea></pre><img src=x onerror=alert(1)><script>document.title='run'</script>&amp;"(%x) : (index) -> index
  vector.print %r : index
  return
}
