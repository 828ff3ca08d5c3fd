package cli

import (
	"fmt"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/live"
	"altair/ui/internal/i18n"
)

// checkClassUnlocked is nil if the player may play a class on these terms.
func checkClassUnlocked(progress *profile.Progress, rules *data.Rules, settings *world.Settings, id data.ClassID) *live.Failure {
	if settings.UnlocksAllClasses(rules) || int(id) >= len(rules.Classes) || progress.OwnsClass(&rules.Classes[id]) {
		return nil
	}
	goal := progress.UnlockGoal(rules, &rules.Classes[id])
	return &live.Failure{
		Message: msg.New("common.verbatim", fmt.Sprintf("The %s is locked, except in practice and the Slayers.", rules.Classes[id].Name)),
		Advice:  msg.New("common.verbatim", fmt.Sprintf("To earn it: %s %s", i18n.Text(goal.Task), i18n.Text(goal.Status))),
	}
}

// checkTierUnlocked is nil if the player may choose the tier of these terms.
func checkTierUnlocked(progress *profile.Progress, rules *data.Rules, settings *world.Settings) error {
	if settings.IsPractice() || settings.Tier <= progress.Tier {
		return nil
	}
	return fmt.Errorf("the tier %s is locked, except in practice: your hardest is %s, and a clear of it opens the next",
		rules.Tiers[settings.Tier].Key, rules.Tiers[progress.Tier].Key)
}

// checkUnlocks refuses flags that ask for more than the player has earned.
func (l *launcher) checkUnlocks() error {
	progress := l.player.Progress()
	if failure := checkClassUnlocked(&progress, l.options.Rules, &l.options.Settings, l.class); failure != nil {
		return failure
	}
	return checkTierUnlocked(&progress, l.options.Rules, &l.options.Settings)
}

// unlockedClassOrDefault is the first class in place of a locked one, which the window may have left from practice.
func (l *launcher) unlockedClassOrDefault(class data.ClassID) data.ClassID {
	progress := l.player.Progress()
	if checkClassUnlocked(&progress, l.options.Rules, &l.options.Settings, class) != nil {
		return 0
	}
	return class
}
