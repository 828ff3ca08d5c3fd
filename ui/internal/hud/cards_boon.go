package hud

import (
	"altair/assets"
	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

var boonColor = assets.Teal[4]

// newBoonFace is the face of a shrine's choice, or of a weapon that the choice could change.
func newBoonFace(w *world.World, hero *world.Hero, card world.Card) cardFace {
	boon := &w.Rules.Boons[card.Boon]
	f := cardFace{label: i18n.T("cards.boon"), color: boonColor, labelColor: boonColor, frameColor: boonColor, isPerk: true}
	show := func(entry *data.Entry) {
		f.name, f.description, f.look = i18n.Content(entry.Name), i18n.Content(entry.Description), entry.Look
	}
	switch weapon := hero.WeaponOfCard(card); {
	case card.Kind == world.BoonCard || weapon == nil || !w.BoonAppliesTo(hero, boon, weapon):
		if show(&boon.Entry); boon.Price != "" {
			f.warning = i18n.T("cards.price", msg.Content(boon.Price))
		}
	case boon.Weapon == data.SwapTalent:
		next, _ := w.NextTalent(hero, weapon)
		show(&w.Rules.Perks[next].Entry)
		f.describePerk(w, hero, &w.Rules.Perks[next])
		f.warning = i18n.T("cards.replaces", msg.Content(w.TalentOf(hero, weapon).Name))
	default:
		show(&w.Rules.AutoWeapons[weapon.ID].Entry)
		f.label, f.labelColor, f.frameColor = i18n.T("cards.drop_level", weapon.Level), canvas.Bad, canvas.Bad
		f.description, f.warning = i18n.T("cards.refund", world.Refund(boon, weapon)), i18n.T("cards.drop_warning")
	}
	return f
}

func shrineHandTitle(w *world.World, hero *world.Hero) handTitle {
	name, note := w.Rules.StageEvents[hero.Shrine.Kind].Name, i18n.T("cards.shrine_note")
	if card := hero.Offer.Cards[0]; card.Kind == world.BoonWeaponCard {
		name, note = w.Rules.Boons[card.Boon].Name, i18n.T("cards.shrine_weapon_note")
	}
	return handTitle{i18n.Upper(i18n.Content(name)), []string{note}, boonColor}
}
