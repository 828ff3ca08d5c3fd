// Package ruletext words the rules in the player's language: stats, amounts and damage types in this file, and triggers, weapon
// changes and statuses from explain.go. It reads only the rows, so a mod's rows are explained too.
package ruletext

import (
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/i18n"
)

// StatChanges words each change, such as "+7% area".
func StatChanges(changes []data.StatChange) (lines []string) {
	for _, change := range changes {
		amount := i18n.T("stat.amount", change.Amount)
		if change.IsPercent {
			amount = Percent(change.Amount)
		}
		if change.Amount > 0 {
			amount = WithPlusSign(amount)
		}
		lines = append(lines, i18n.T(MessageIDForKey("stat.change_", change.Key), change.Amount, amount))
	}
	return lines
}

// Bonus words a bonus on one line, such as "+7% area, +1 projectile".
func Bonus(bonus *data.Stats) string { return i18n.List(StatChanges(bonus.Changes())...) }

// Percent writes 0.25 as "25%".
func Percent(share fixed.Num) string { return i18n.T("stat.percent", share.MulDiv(100, 1)) }

// WithPlusSign puts a plus sign on an amount.
func WithPlusSign(amount string) string { return i18n.T("stat.plus", amount) }

// Seconds writes a duration to a tenth of a second, such as "1.5 s".
func Seconds(t fixed.Ticks) string { return i18n.T("stat.seconds", RoundToTenth(t.Seconds())) }

// RoundToTenth rounds a number that is not negative to the precision that players are shown.
func RoundToTenth(n fixed.Num) fixed.Num {
	const tenth = fixed.One / 10
	return (n + tenth/2) / tenth * tenth
}

// DamageType names a type of damage, such as "melee damage".
func DamageType(t data.DamageType) string {
	return i18n.T(MessageIDForKey("stat.damage_", data.DamageTypeNames[t]))
}

// MessageIDForKey is the ID of the message for a key or an enum's name in the rule files.
func MessageIDForKey(prefix msg.ID, key string) msg.ID {
	return prefix + msg.ID(strings.ReplaceAll(key, "-", "_"))
}
