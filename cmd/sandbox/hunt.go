package main

import "errors"

type huntCommand struct{}

func (*huntCommand) Run(console) error { return errors.New("this command is not built yet") }
