# Reads describe.sh's rows, then manual.1.in, and prints the manual page.

function roff(text) {
  gsub(/\\/, "\\\\e", text)
  gsub(/-/, "\\-", text)
  gsub(/`/, "\"", text)
  return "\\&" text
}

function add(lines) {
  part[section] = part[section] lines "\n"
}

BEGIN { FS = "\t"; section = "@OPTIONS@" }

NR != FNR {
  sub(/@VERSION@/, version)
  printf "%s", ($0 in part) ? part[$0] : $0 "\n"
  next
}

$1 == "command" { section = "@COMMANDS@"; add(".SS " roff($2) "\n" roff($3) ".") }
$1 == "usage" && section == "@COMMANDS@" { add(".PP\n.B mlir\\-morph\n" roff($2)) }
# Every command has --help, which is listed once.
$1 == "option" && (section == "@OPTIONS@" || $2 !~ /^--help/) {
  add(".TP\n\\fB" roff($2) "\\fR\n" roff($3))
}
$1 == "value" { add(".br\n\\fB" roff($2) "\\fR: " roff($3)) }
