package mistakes

import (
	"slices"
	"strings"

	"sandbox/internal/spelling"
	"sandbox/world"
)

// callbackHabits gives the engine's callbacks for the names that other engines have for them.
func callbackHabits(name string) string {
	switch name {
	case "update", "process", "physicsprocess", "fixedupdate", "receivetick":
		return "tick"
	case "render", "paint":
		return "draw"
	case "ready", "awake", "beginplay", "receivebeginplay", "entertree":
		return "begin_play"
	case "destroy", "destroyed", "exittree", "receiveendplay":
		return "end_play"
	case "initialize", "initialise", "constructor":
		return "init"
	}
	return ""
}

func eventHabits(name string) string {
	switch name {
	case "keydown":
		return "key_pressed"
	case "keyup":
		return "key_released"
	case "collision", "collide", "collided", "overlapped", "beginoverlap":
		return "overlap"
	case "worldstart", "worldstarted", "worldbegan", "worldbegun":
		return "world_begin"
	case "textinput":
		return "text_typed"
	}
	return ""
}

func fieldHabits(name string) string {
	switch name {
	case "width":
		return "w"
	case "height":
		return "h"
	case "velocityx", "velx", "speedx", "dx":
		return "vx"
	case "velocityy", "vely", "speedy", "dy":
		return "vy"
	case "texture":
		return "image"
	case "restitution", "bounciness", "elasticity":
		return "bounce"
	case "lineardamping":
		return "drag"
	case "angulardamping":
		return "spin_drag"
	case "angularvelocity":
		return "spin"
	}
	return ""
}

func engineEvents() []string {
	return append(world.InputEvents(),
		"end_play", "destroyed", "world_begin", "world_end", "level_loaded", "level_unloaded", "actor_spawned", "overlap",
		"bump", "jumped", "crushed", "joint_broke", "animation_finished", "particles_finished")
}

// meant returns the known name that name is a slip for, or "". IsHabit is set if it is another engine's word.
func meant(name string, known []string, habits func(string) string) (meant string, isHabit bool) {
	const longest = 40
	if len(name) > longest || slices.Contains(known, name) || isAWord(name) {
		return "", false
	}
	if slip := spelling.Slip(name, known); slip != "" {
		return slip, false
	}
	typed := plain(name)
	withoutOn := strings.TrimPrefix(typed, "on")
	for _, candidate := range known {
		if spelt := plain(candidate); isShortSlip(typed, spelt) {
			return candidate, false
		} else if len(spelt) > 3 && stem(withoutOn) == stem(spelt) {
			return candidate, true
		}
	}
	if habit := habits(withoutOn); slices.Contains(known, habit) {
		return habit, true
	}
	return "", false
}

// isAWord reports whether a name that is near a callback's is a word in its own right.
func isAWord(name string) bool {
	return slices.Contains([]string{"trick", "thick", "ticks", "draws", "drawl"}, name)
}

var withoutSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

func plain(name string) string { return withoutSeparators.Replace(strings.ToLower(name)) }

// stem takes off the ending of a tense or a plural, so that key_press is near key_pressed.
func stem(name string) string { return strings.TrimRight(strings.TrimSuffix(name, "ed"), "es") }

// isShortSlip is for words of four letters, which are one letter away from too many others. It allows
// only two letters swapped, or one in the middle left out.
func isShortSlip(typed, meant string) bool {
	if len(meant) != 4 {
		return false
	}
	for i := 1; i < 3; i++ {
		if typed == meant[:i]+meant[i+1:] || typed == meant[:i]+meant[i+1:i+2]+meant[i:i+1]+meant[i+2:] {
			return true
		}
	}
	return false
}
