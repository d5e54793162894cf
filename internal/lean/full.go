//go:build !lean

package lean

// Build is set in the lean build.
const Build = false
