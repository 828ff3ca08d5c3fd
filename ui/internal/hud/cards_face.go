package hud

import (
	"image/color"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// cardFace is what is printed on a card, in the player's language.
type cardFace struct {
	name, description, look string
	label                   string // its kind, rarity or level
	longLabel               string // if any, in place of the label where there is room
	badge                   string // a sprite beside the icon: a talent's weapon, or a class card's class
	color, labelColor       color.RGBA
	frameColor              color.RGBA
	rarity                  world.Rarity
	isPerk                  bool
	held, level, maxLevel   uint8 // before and after taking the card. The maximum is 0 if the card shows no pips.
	changes                 []string
	warning                 string // a relic's price, or that a passive only evolves a weapon
	forks                   bool   // a talent follows
	element                 data.Element
	elementName             string
	reactions               []cardReaction
	recipe                  evolutionRecipe
}

// cardReaction is a reaction that a card's element would have in the party.
type cardReaction struct {
	text string
	with data.Element
	row  *data.Reaction
}

type cardStyle struct {
	label msg.ID
	color color.RGBA
}

var (
	perkStyles = [...]cardStyle{
		data.Talent:    {"cards.talent", canvas.Good},
		data.ClassCard: {"cards.class_card", assets.Blood[3]},
		data.Relic:     {"cards.relic", canvas.Gold},
		data.Mastery:   {"cards.mastery", canvas.Plain},
	}
	rarityStyles = [...]cardStyle{
		world.Rare: {"cards.rare", canvas.Info},
		world.Epic: {"cards.epic", assets.Arcane[2]},
	}
)

// cardEntry is the row that a card shows. It is not defined for coins.
func cardEntry(rules *data.Rules, card world.Card) *data.Entry {
	switch card.Kind {
	case world.WeaponCard:
		return &rules.AutoWeapons[card.Weapon].Entry
	case world.PassiveCard:
		return &rules.Passives[card.Passive].Entry
	}
	return &rules.Perks[card.Perk].Entry
}

// newCardFace is the face of the i-th card of a hero's hand.
func newCardFace(w *world.World, hero *world.Hero, i int) cardFace {
	card, rarity := hero.Offer.Cards[i], hero.Offer.Rarities[i]
	if card.IsBoon() {
		return newBoonFace(w, hero, card)
	}
	if card.Kind == world.CoinCard {
		return cardFace{
			name: i18n.T("cards.coins"), description: i18n.T("cards.coins_description"), look: "coins", label: i18n.T("cards.treasure"),
			color: canvas.Gold, labelColor: canvas.Gold, frameColor: canvas.Faint,
			changes: []string{i18n.T("hud.coin_reward", w.Rules.Hero.Levels.CoinCard)},
		}
	}
	entry, held := cardEntry(w.Rules, card), hero.CardLevel(card)
	f := cardFace{
		name: i18n.Content(entry.Name), description: i18n.Content(entry.Description), look: entry.Look,
		labelColor: canvas.Gold, frameColor: canvas.Faint, rarity: rarity, held: held, level: min(held+rarity.Levels(), w.TopLevel(card)),
	}
	f.changes, f.recipe = levelChanges(w.Rules, card, f.held, f.level), recipeForCard(w, hero, card, f.level)
	switch card.Kind {
	case world.WeaponCard:
		f.label, f.color, f.maxLevel = i18n.T("cards.new_weapon"), canvas.Amber, w.TopLevel(card)
		f.forks = forksAt(w.Rules, card.Weapon, f.held, f.level)
		f.setElement(w, hero, card.Weapon, weaponElement(w, hero, card.Weapon))
	case world.PassiveCard:
		f.label, f.color, f.maxLevel = i18n.T("cards.new_passive"), canvas.Info, w.TopLevel(card)
		if hero.Offer.OnlyEvolves[i] && f.recipe.result != nil {
			f.warning = i18n.T("cards.only_evolves", f.recipe.partner)
		}
	default:
		f.describePerk(w, hero, &w.Rules.Perks[card.Perk])
	}
	f.labelLevel()
	return f
}

func (f *cardFace) describePerk(w *world.World, hero *world.Hero, perk *data.Perk) {
	style := perkStyles[perk.Kind]
	f.isPerk, f.label, f.color, f.labelColor = true, i18n.T(style.label), style.color, style.color
	replaced := noWeapon
	switch f.frameColor = style.color; perk.Kind {
	case data.Talent:
		f.badge, replaced = "icon/"+w.Rules.AutoWeapons[perk.Weapon.ID].Look, perk.Weapon.ID
	case data.ClassCard:
		f.badge = "face/" + w.Rules.Classes[hero.Class].Look
	case data.Mastery:
		f.frameColor, f.label = canvas.Faint, i18n.T("cards.mastery_level", f.level)
	}
	if perk.Price != "" {
		f.warning = i18n.T("cards.price", msg.Content(perk.Price))
	}
	f.setElement(w, hero, replaced, perkElement(w.Rules, perk))
}

// labelLevel words the rarity and the levels of a card that has them.
func (f *cardFace) labelLevel() {
	switch {
	case f.recipe.evolvesNow:
		f.label = i18n.T("cards.evolution")
	case f.isPerk:
	case f.rarity != world.Common && f.held == 0:
		f.longLabel = i18n.T(rarityStyles[f.rarity].label, i18n.T("cards.new_kind_at_level", f.label, f.level))
		f.label = i18n.T("cards.new_at_level", f.level)
	case f.rarity != world.Common:
		f.label = i18n.T("cards.level_jump", f.held, f.level)
	case f.held > 0:
		f.label, f.labelColor = i18n.T("cards.level", f.level), canvas.Plain
	}
	if style := rarityStyles[f.rarity]; f.rarity != world.Common {
		f.label, f.labelColor, f.frameColor = i18n.T(style.label, f.label), style.color, style.color
	} else if f.recipe.evolvesNow {
		f.frameColor = canvas.Gold
	}
}

// isSpecial is false for an everyday card, whose frame is plain.
func (f *cardFace) isSpecial() bool { return f.frameColor != canvas.Faint }

// levelChanges words the sum of what a card's item gains between two levels.
func levelChanges(rules *data.Rules, card world.Card, from, to uint8) []string {
	var bonus data.Stats
	switch {
	case card.Kind == world.WeaponCard:
		return weaponChanges(&rules.AutoWeapons[card.Weapon], &rules.Hero.Levels, from, to)
	case card.Kind == world.PassiveCard:
		levels := rules.Passives[card.Passive].Levels
		for i := int(from); i < min(int(to), len(levels)); i++ {
			bonus.Add(&levels[i], 1)
		}
	case rules.Perks[card.Perk].Kind == data.Mastery: // any other perk's description says what it does
		bonus.Add(&rules.Perks[card.Perk].Bonus, int32(to)-int32(from))
	}
	return ruletext.StatChanges(bonus.Changes())
}

// weaponChanges gives a new weapon's damage and cooldown at the level that it starts at.
func weaponChanges(weapon *data.AutoWeapon, levels *data.Levels, from, to uint8) (lines []string) {
	var sum []data.StatChange
	for level := max(from, 1); level < to; level++ {
		for _, change := range weapon.LevelUpChanges(level+1, levels) {
			if i := slices.IndexFunc(sum, func(c data.StatChange) bool { return c.Key == change.Key }); i >= 0 {
				sum[i].Amount += change.Amount
			} else {
				sum = append(sum, change)
			}
		}
	}
	if from == 0 {
		lines = []string{i18n.T("cards.damage", ruletext.RoundToTenth(weapon.ParamsAtLevel(to, levels).Damage))}
		if weapon.Cooldown > 0 {
			lines = append(lines, i18n.T("cards.cooldown", ruletext.RoundToTenth(weapon.Cooldown.Seconds())))
		}
		sum = slices.DeleteFunc(sum, func(c data.StatChange) bool { return c.Key == "weapon_damage" })
	}
	return append(lines, ruletext.StatChanges(sum)...)
}

// forksAt reports whether a weapon comes to its talents between two levels.
func forksAt(rules *data.Rules, weapon data.AutoWeaponID, from, to uint8) bool {
	level := max(rules.Hero.Levels.TalentLevel, 1)
	return from < level && level <= to &&
		slices.ContainsFunc(rules.Perks, func(p data.Perk) bool { return p.Kind == data.Talent && p.Weapon.ID == weapon })
}

// weaponElement is that of the weapon as the hero holds it, or would.
func weaponElement(w *world.World, hero *world.Hero, weapon data.AutoWeaponID) data.Element {
	return w.ChangedWeaponOf(hero, world.OtherSlot, weapon).Element
}

// perkElement is the element that a perk gives to a weapon, or else that of something which it casts.
func perkElement(rules *data.Rules, perk *data.Perk) data.Element {
	var casts []data.Ref[data.AutoWeaponID]
	for i := range perk.Changes {
		if element := perk.Changes[i].Element; element != data.NoElement {
			return element
		}
		casts = append(casts, perk.Changes[i].Trail)
	}
	for i := range perk.Triggers {
		casts = append(casts, perk.Triggers[i].Do.Cast)
	}
	for _, cast := range casts {
		if element := rules.AutoWeapons[cast.ID].Element; cast.Key != "" && element != data.NoElement {
			return element
		}
	}
	return data.NoElement
}

const noWeapon = ^data.AutoWeaponID(0)

// setElement lists what the element reacts with in the party. Reactions with teammates are stronger, and so come first. The
// hero's weapon that the card is for does not count.
func (f *cardFace) setElement(w *world.World, hero *world.Hero, weapon data.AutoWeaponID, element data.Element) {
	if f.element = element; element == data.NoElement {
		return
	}
	nameOf := func(e data.Element) msg.Content { return msg.Content(w.Rules.Statuses[e.Status()].Name) }
	f.elementName = i18n.Content(string(nameOf(element)))
	var listed data.ElementSet
	add := func(carried data.ElementSet, word func(reaction, element msg.Content) string) {
		for other := data.Fire; other <= data.Venom; other++ {
			if _, reaction := w.Rules.ReactionOf(element, other); reaction != nil && carried.Has(other) && !listed.Has(other) {
				text := word(msg.Content(reaction.Name), nameOf(other))
				listed, f.reactions = listed.With(other), append(f.reactions, cardReaction{text, other, reaction})
			}
		}
	}
	for id := range (w.PartyOf(hero.Seat) &^ hero.Seat.AsSet()).All() {
		add(w.ElementsOf(id.AsSet()), func(reaction, element msg.Content) string {
			return i18n.T("cards.reacts_with_teammate", reaction, element, widget.SeatName(&w.Seats[id]))
		})
	}
	for slot := range world.FirstPerkSlot {
		if !hero.AutoWeapons[slot].Is(weapon) {
			add(data.ElementSet(0).With(w.ElementOf(hero, slot)), func(reaction, element msg.Content) string {
				return i18n.T("cards.reacts_with_own", reaction, element)
			})
		}
	}
}
