package main

import "errors"

type newCommand struct{}

func (*newCommand) Run(console) error { return errors.New("this command is not built yet") }
