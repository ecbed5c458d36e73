#!/bin/sh
# An interestingness test: exits 0 if the module holds a carrying add.
grep -q addui_extended "$1"
