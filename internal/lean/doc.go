// Package lean marks the build that plays an exported game in a browser, where every byte is a wait. It has
// no LÖVE, no tools and no reports, and is made with -tags lean.
//
// Not calling something is not enough to leave it out. Ebitengine uses text/template, which calls methods by
// name, so the linker keeps every exported method and all that it leads to. Code behind [Build] is dropped
// by the compiler instead. Nothing behind it may change how a game plays.
package lean
