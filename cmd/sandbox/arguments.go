package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"sandbox/cmd/sandbox/internal/project"
)

var leadingZeros = regexp.MustCompile(`^([-+]?)[0_]+(\d)`)

// wholeNumber reads a number flag. Kong's own reader takes 010 for octal, and refuses 08, which is
// what `date +%d` or a padded job number gives.
func wholeNumber(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	n, err := strconv.ParseInt(leadingZeros.ReplaceAllString(text, "$1$2"), 0, target.Type().Bits())
	switch {
	case err != nil:
		return fmt.Errorf("%q is not a whole number of at most 18 digits", text)
	case target.CanInt():
		target.SetInt(n)
	case n < 0:
		return fmt.Errorf("%s is negative", text)
	default:
		target.SetUint(uint64(n))
	}
	return nil
}

func wholeNumberOptions() (options []kong.Option) {
	for _, kind := range []reflect.Kind{reflect.Int, reflect.Int64, reflect.Uint} {
		options = append(options, kong.KindMapper(kind, kong.MapperFunc(wholeNumber)))
	}
	return options
}

// expand returns the files that a path with * or ? stands for, since the shells of Windows leave
// that to the program. A path that exists, or that matches nothing, stands for itself.
func expand(path string) []string {
	if _, err := os.Lstat(path); err == nil || !strings.ContainsAny(path, "*?") {
		return []string{path}
	}
	// A bracket is an ordinary letter in those shells.
	matches, _ := filepath.Glob(strings.ReplaceAll(filepath.Clean(path), "[", "[[]")) // a bad pattern matches nothing
	matches = slices.DeleteFunc(matches, func(match string) bool { return project.IsClutter(filepath.Base(match)) })
	if len(matches) == 0 {
		return []string{path}
	}
	return matches
}

// expandPaths expands the command's PATH, or each of them.
func expandPaths(command *kong.Context) error {
	for _, argument := range command.Selected().Positional {
		switch target := argument.Target.Addr().Interface().(type) {
		case *[]string:
			var paths []string
			for _, path := range *target {
				paths = append(paths, expand(path)...)
			}
			*target = paths
		case *string:
			if argument.Name != "path" {
				continue
			}
			paths := expand(*target)
			if len(paths) > 1 {
				return fmt.Errorf("%s stands for %d paths, and this command takes one", *target, len(paths))
			}
			*target = paths[0]
		}
	}
	return nil
}
