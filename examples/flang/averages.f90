! Prints the running averages of a series that crosses zero.
program averages
  implicit none
  integer :: series(6), i, total
  series = [(7 * i - 30, i = 1, 6)]
  total = 0
  do i = 1, 6
    total = total + series(i)
    print *, total / i
  end do
end program
