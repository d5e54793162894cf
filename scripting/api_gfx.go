package scripting

type graphics struct{}

func (e *Engine) defineGraphics() {}
