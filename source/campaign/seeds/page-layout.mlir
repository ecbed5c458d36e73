// Lays records out on pages, in the index dialect.
func.func @layout(%records: index, %size: index, %page: index) -> (index, index, index, i1) {
  %bytes = index.mul %records, %size
  %pages = index.ceildivu %bytes, %page
  %per_page = index.divs %page, %size
  %spare = index.rems %records, %per_page
  %header = index.constant 24
  %total = index.add %bytes, %header
  %largest = index.maxs %total, %page
  %fits = index.cmp sle(%total, %page)
  return %pages, %spare, %largest, %fits : index, index, index, i1
}

func.func @distance(%from: index, %to: index, %stride: index) -> i32 {
  %span = index.sub %to, %from
  %steps = index.floordivs %span, %stride
  %narrow = index.casts %steps : index to i32
  return %narrow : i32
}

func.func @main() {
  %records = index.constant 37
  %size = index.constant 12
  %page = index.constant 128
  %pages, %spare, %largest, %fits = call @layout(%records, %size, %page) : (index, index, index) -> (index, index, index, i1)
  %steps = call @distance(%page, %records, %size) : (index, index, index) -> i32
  vector.print %pages : index
  vector.print %spare : index
  vector.print %largest : index
  vector.print %fits : i1
  vector.print %steps : i32
  return
}
