//go:build !linux

package sound

func hushDriver() {}
