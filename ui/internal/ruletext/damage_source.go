package ruletext

import (
	"altair/game/world"
	"altair/ui/internal/i18n"
)

// DamageSource is the name and the sprite of a line in a hero's damage table.
func DamageSource(source world.DamageSource) (name, icon string) {
	switch {
	case source.Row != nil:
		return i18n.Content(source.Row.Name), "icon/" + source.Row.Look
	case source.Slot == world.ReactionSlot:
		return i18n.T("stat.source_reactions"), "icon/reactions"
	case source.Slot == world.BondSlot:
		return i18n.T("stat.source_bonds"), "icon/bond"
	}
	return i18n.T("stat.source_other"), "glyph/skull"
}
