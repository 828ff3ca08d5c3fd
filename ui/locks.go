package ui

import (
	"fmt"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// locksOf is the goal of each class that a player has yet to earn.
func locksOf(player *save.Player, rules *data.Rules) map[data.ClassID]profile.UnlockGoal {
	progress, builtIn, locks := player.Progress(), data.BuiltIn(), map[data.ClassID]profile.UnlockGoal{}
	for id := range data.ClassID(len(rules.Classes)) {
		class := &rules.Classes[id]
		if progress.OwnsClass(class) {
			continue
		}
		// Edited rules earn nothing, so the way to a class is the built-in one.
		if own, err := builtIn.FindClass(class.Key); err == nil && !builtIn.Classes[own].Unlock.IsFree() {
			locks[id] = progress.UnlockGoal(builtIn, &builtIn.Classes[own])
		} else {
			locks[id] = profile.UnlockGoal{Task: msg.New("goal.edited"), Status: msg.New("goal.try_practice")}
		}
	}
	return locks
}

// locksIn is locksOf in a lobby, whose game type may lend every class.
func locksIn(w *world.World, player *save.Player) map[data.ClassID]profile.UnlockGoal {
	if w.Settings.UnlocksAllClasses(w.Rules) {
		return nil
	}
	return locksOf(player, w.Rules)
}

// earnedClass is the first that the player may keep, when a lent one is taken back.
func earnedClass(rules *data.Rules, locks map[data.ClassID]profile.UnlockGoal) data.ClassID {
	for id := range data.ClassID(len(rules.Classes)) {
		if _, locked := locks[id]; !locked {
			return id
		}
	}
	return 0
}

// nextOpenClass steps round the classes, over those that are locked.
func nextOpenClass(rules *data.Rules, locks map[data.ClassID]profile.UnlockGoal, from data.ClassID, step int) data.ClassID {
	class := from
	for range rules.Classes {
		class = widget.Cycle(class, step, len(rules.Classes))
		if _, locked := locks[class]; !locked {
			return class
		}
	}
	return from
}

// whyLocked is the refusal of the locked class that a picker shows.
func whyLocked(picker *widget.ClassPicker) string {
	return fmt.Sprintf("The %s is locked. Pick another class.", picker.Rules.Classes[picker.Class].Name)
}
