package world

// Assets loads the files of the game's mods.
type Assets struct{}

func (*Assets) start(*Game) {}
func (*Assets) deliver()    {}
func (*Assets) stop()       {}
