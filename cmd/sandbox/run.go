package main

import "errors"

type runCommand struct{}

func (*runCommand) Run(console) error { return errors.New("this command is not built yet") }
