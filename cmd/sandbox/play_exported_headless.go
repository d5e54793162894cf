//go:build headless

package main

import "context"

const hasWindow = false

func playIfExported(context.Context) {}
