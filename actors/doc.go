// Package actors has the objects that a game is made of: classes, actors, components, widgets and
// subsystems, with the timers, tasks and events that every object can own. It holds the rules for
// how they begin play, end play and die. What a script adds to them is behind [Script].
package actors
