! Sums the digits of some squares. It calls no run-time library, so that the
! interpreter can run it too.
integer function main() bind(c)
  implicit none
  integer :: squares(6), i, rest, total
  do i = 1, 6
    squares(i) = 37 * i * i - 90
  end do
  total = 0
  do i = 1, 6
    rest = squares(i)
    do while (rest /= 0)
      total = total + mod(rest, 10)
      rest = rest / 10
    end do
  end do
  main = total
end function
