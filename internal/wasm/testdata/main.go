// This program switches goroutines, moves its stack, collects, and recovers from faults.
package main

import "runtime"

type link struct {
	next  *link
	value int
}

func deep(n int) *link {
	if n == 0 {
		runtime.GC()
		return nil
	}
	return &link{deep(n - 1), n}
}

func fault(do func()) {
	defer func() {
		for skip := 2; ; skip++ {
			if pc, _, line, _ := runtime.Caller(skip); runtime.FuncForPC(pc).Name()[:4] == "main" {
				println(recover().(error).Error(), "at line", line)
				return
			}
		}
	}()
	do()
}

func main() {
	values := make(chan int)
	go func() {
		defer close(values)
		for l := deep(2000); l != nil; l = l.next {
			values <- l.value
		}
	}()
	sum := 0
	for value := range values {
		switch value % 3 {
		case 0:
			continue
		case 1:
			sum += value
		default:
			sum ^= value
		}
	}
	println(sum)
	var none *link
	fault(func() { none.value++ })
	fault(func() { println([]int{1}[sum]) })
	fault(func() { println(1 / (sum - sum)) })
}
