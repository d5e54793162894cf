package project

const loveMainFile = "main.lua"

// loveInstructions is the default of limits.instructions for a LÖVE game. Its whole frame is one callback,
// and it was written for a compiler that is much faster than an interpreter.
const loveInstructions = 500_000_000

// LoveMod is the name of the one mod that a LÖVE game is.
const LoveMod = "game"

// IsLove reports whether the project is a game written for LÖVE.
func (p *Project) IsLove() bool { return len(p.Mods) == 1 && p.Mods[0].Love }

func (p *Project) addLoveGame(root folder) error {
	files, err := root.confine(".")
	if err != nil {
		return fileError(p.Root, err)
	}
	p.Mods = []Mod{{Name: LoveMod, Dir: ".", Files: files, Love: true}}
	return nil
}
