package main

import "errors"

type testCommand struct{}

func (*testCommand) Run(console) error { return errors.New("this command is not built yet") }
