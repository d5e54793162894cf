package scripting

type assets struct{}

func (e *Engine) defineAssets() {}

func (e *Engine) loadHardDefaults(*class) {}
