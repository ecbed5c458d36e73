# Reads describe.sh's rows, then completion.bash.in, and prints the completion.

BEGIN { FS = "\t"; command = "mlir-morph" }

NR != FNR && $0 != "@WORDS@" { print }
NR != FNR && $0 == "@WORDS@" {
  for (i = 1; i <= count; i++) printf "    ['%s']='%s'\n", keys[i], substr(words[keys[i]], 2)
}
NR != FNR { next }

function add(key, word) {
  if (!(key in words)) keys[++count] = key
  words[key] = words[key] " " word
}

$1 == "command" { command = $2; add("mlir-morph", command) }
$1 == "option" { option = $2; sub(/ ?<.*/, "", option); add(command, option) }
$1 == "value" { add(command " " option, $2) }
