package cli

import (
	"fmt"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/live"
)

// lockedClass is nil if the player may play a class on these terms.
func lockedClass(progress *profile.Progress, rules *data.Rules, terms *world.Settings, id data.ClassID) *live.Failure {
	if terms.OpensEveryClass(rules) || int(id) >= len(rules.Classes) || progress.Owns(&rules.Classes[id]) {
		return nil
	}
	goal := progress.Goal(rules, &rules.Classes[id])
	return &live.Failure{
		Message: fmt.Sprintf("The %s is locked, except in practice and the Slayers.", rules.Classes[id].Name),
		Advice:  fmt.Sprintf("To earn it: %s. %s.", goal.Task, goal.Standing),
	}
}

// lockedTier is nil if the player may choose the tier of these terms.
func lockedTier(progress *profile.Progress, rules *data.Rules, terms *world.Settings) error {
	if terms.IsPractice() || terms.Tier <= progress.Tier {
		return nil
	}
	return fmt.Errorf("the tier %s is locked, except in practice: your hardest is %s, and a clear of it opens the next",
		rules.Tiers[terms.Tier].Key, rules.Tiers[progress.Tier].Key)
}

// checkEarned refuses flags that ask for more than the player has earned.
func (l *launcher) checkEarned() error {
	progress := l.player.Progress()
	if failure := lockedClass(&progress, l.options.Rules, &l.options.Settings, l.class); failure != nil {
		return failure
	}
	return lockedTier(&progress, l.options.Rules, &l.options.Settings)
}

// allowed is the first class in place of a locked one, which the window may have left from practice.
func (l *launcher) allowed(class data.ClassID) data.ClassID {
	progress := l.player.Progress()
	if lockedClass(&progress, l.options.Rules, &l.options.Settings, class) != nil {
		return 0
	}
	return class
}
