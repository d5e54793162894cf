// Package portable has the mathematical functions that give the same bits on every processor.
//
// Those of package math do not: some are written in assembly for each processor, and in the others the
// compiler may fuse a multiplication with an addition, which rounds once instead of twice. A replay
// would drift. Code that affects play calls this package, and writes float64(a*b)+c, since a conversion
// keeps the compiler from fusing. Exact functions, such as math.Sqrt, Floor, Mod and FMA, are safe.
package portable
