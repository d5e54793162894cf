package advice

// heldByLove explains a pile of things that LÖVE itself holds, and says how to end one. It gives nothing
// for any other pile.
func (c *problem) heldByLove() (why, remedy string) {
	if !c.isLove() {
		return "", ""
	}
	switch store := c.fromEnd(1); store.name {
	case "physics_callbacks":
		return "LÖVE keeps a world's callbacks until the world is destroyed, and these lead back to it.",
			"call destroy() on each world when you have finished with it"
	case "physics_user_data":
		return "LÖVE keeps user data until its body, fixture or joint is destroyed.",
			"call destroy() on each body when it has done its work, and on each world when you have finished with it"
	case "bodies", "fixtures", "joints":
		if store.class.name == "World" { // and not a list of the game's own
			return "A world keeps its " + store.name + " until they are destroyed.", "call destroy() on each one when it has done its work"
		}
	}
	return "", ""
}
