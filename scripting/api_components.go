package scripting

func (e *Engine) defineComponents() {}
