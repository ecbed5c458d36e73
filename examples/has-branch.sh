#!/bin/sh
# An interestingness test: exits 0 if the module holds an `scf.if`.
grep -qF scf.if "$1"
