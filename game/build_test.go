package game_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// takeCard deals the first hero this card alone, and picks it.
func (g *fixture) takeCard(card world.Card) {
	offer := &g.Heroes[0].Offer
	offer.Hand, offer.Pending, offer.AutoPickTimer = world.LevelUpHand, 1, minute
	offer.Cards, offer.Rarities = [data.MaxCards]world.Card{card}, [data.MaxCards]world.Rarity{}
	g.sendCardCommand(world.PickCard, 0)
}

func (g *fixture) passiveCard(key string) world.Card {
	return world.Card{Kind: world.PassiveCard, Passive: must(g.Rules.FindPassive(key))}
}

// statChanges names the stats that differ, each with its sign.
func statChanges(before, after data.Stats) string {
	var changes []string
	for field, value := range reflect.ValueOf(after).Fields() {
		switch was := reflect.ValueOf(before).FieldByIndex(field.Index).Int(); {
		case value.Int() > was:
			changes = append(changes, "+"+field.Name)
		case value.Int() < was:
			changes = append(changes, "-"+field.Name)
		}
	}
	return strings.Join(changes, " ")
}

var passiveGains = map[string]string{
	"gauntlet":         "+Armor",
	"tome":             "+Area",
	"quiver":           "+Projectiles +Pierce",
	"vial":             "+Duration",
	"war-paint":        "+Might",
	"skull-pendant":    "-Cooldown",
	"hourglass":        "-Cooldown +Duration",
	"blood-ruby":       "+Regen +Might",
	"sacred-charm":     "+MaxHP +Duration",
	"sharpening-stone": "+ProjectileSpeed",
	"conductor-coil":   "+Might +Area",
	"laurel":           "+MaxHP +MaxHPFactor",
	"star-map":         "+Area +Projectiles",
	"ember-ring":       "+Might +ProjectileSpeed",
	"swift-boots":      "+Speed +SpeedFactor",
	"magnetic-amulet":  "+PickupRange",
	"clover":           "+Luck",
	"xp-tome":          "+Growth",
	"piercing-lens":    "+Pierce",
}

func TestEachPassiveRaisesItsOwnStatsLevelByLevel(t *testing.T) {
	expect(t, "passives", len(data.BuiltIn().Passives), len(passiveGains))
	for key, gains := range passiveGains {
		g := newLobby(t, 1)
		g.start()
		h, card := &g.Heroes[0], g.passiveCard(key)
		before, sum := h.Stats, h.Stats
		for _, level := range g.Rules.Passives[card.Passive].Levels {
			g.takeCard(card)
			sum.Add(&level, 1)
			want := sum
			want.MaxHP, want.Speed = sum.MaxHP.Mul(sum.MaxHPFactor), sum.Speed.Mul(sum.SpeedFactor)
			expect(t, key+" differs from its row in", statChanges(want, h.Stats), "")
		}
		expect(t, key, statChanges(before, h.Stats), gains)
		expect(t, key+" left HP unfilled", g.heroMissingHP(0), 0)
	}
}

func TestStatsStopAtTheirLimitsAndSpeedIsWorthHalfWhenHigh(t *testing.T) {
	g := newRun(t, 1)
	card, hero := g.passiveCard("clover"), &g.Rules.Hero
	g.Rules.Passives[card.Passive].Levels[0] = data.Stats{Might: 99 * one, Cooldown: -99 * one,
		Speed: hero.HalfSpeedPast + 100*one - g.Heroes[0].Stats.Speed}
	g.takeCard(card)
	stats := &g.Heroes[0].Stats
	expect(t, "might, cooldown and speed", [3]fixed.Num{stats.Might, stats.Cooldown, stats.Speed},
		[3]fixed.Num{hero.MaxStats.Might, hero.MinStats.Cooldown, hero.HalfSpeedPast + 50*one})
}

type recipe struct{ weapon, passive, becomes string }

var recipes = []recipe{
	{"broad-sword", "gauntlet", "radiant-claymore"},
	{"arcane-bolt", "tome", "arcane-barrage"},
	{"iron-shortbow", "quiver", "storm-bow"},
	{"toxic-flask", "vial", "plague-bomb"},
	{"war-axe", "war-paint", "cataclysm-axe"},
	{"soul-siphon", "skull-pendant", "death-ray"},
	{"temporal-shard", "hourglass", "eternity-loop"},
	{"crimson-whip", "blood-ruby", "sanguine-scourge"},
	{"holy-water", "sacred-charm", "divine-deluge"},
	{"throwing-daggers", "sharpening-stone", "knife-storm"},
	{"lightning-ring", "conductor-coil", "thunderstorm"},
	{"garlic", "laurel", "soul-eater"},
	{"runic-orbs", "star-map", "celestial-guard"},
	{"fire-wand", "ember-ring", "inferno-staff"},
}

// newNearlyMaxedWeapon is a hero whose one weapon is a level short of the top.
func newNearlyMaxedWeapon(t *testing.T, key string) (*fixture, *world.WeaponState) {
	t.Helper()
	g, _ := newArena(t, key)
	g.withoutTalents()
	weapon := &g.Heroes[0].AutoWeapons[0]
	weapon.Level = g.Rules.Hero.Levels.WeaponMax - 1
	return g, weapon
}

// withoutTalents keeps a weapon's fork from coming between the hands that a test is about.
func (g *fixture) withoutTalents() { g.Rules.Hero.Levels.TalentLevel = math.MaxUint8 }

// withoutRarity makes each card one level.
func (g *fixture) withoutRarity() {
	g.Rules.Hero.Levels.RareChance, g.Rules.Hero.Levels.EpicChance = 0, 0
}

func (g *fixture) collectChest() {
	g.dropPickup(data.Chest, 0, 0, 0)
	g.stepUntil(world.ChestOpened)
}

func TestAWeaponEvolvesAtItsTopLevelWithItsPassiveWhicheverComesLast(t *testing.T) {
	for _, evolution := range recipes {
		for _, order := range []string{"passive level", "level passive", "passive chest"} {
			g, weapon := newNearlyMaxedWeapon(t, evolution.weapon)
			g.takeCard(g.passiveCard("clover"))
			for step := range strings.FieldsSeq(order) {
				expect(t, "before the "+step, g.Rules.AutoWeapons[weapon.ID].Key, evolution.weapon)
				switch step {
				case "passive":
					g.takeCard(g.passiveCard(evolution.passive))
				case "level":
					g.takeCard(weapon.Card())
				case "chest":
					g.collectChest()
				}
			}
			expect(t, "after "+order, g.Rules.AutoWeapons[weapon.ID].Key, evolution.becomes)
			expect(t, "announced", g.eventCount(world.WeaponEvolved), 1)
		}
	}
}

func TestOrbsAreReplacedByTheirEvolution(t *testing.T) {
	g, weapon := newNearlyMaxedWeapon(t, "runic-orbs")
	g.takeCard(g.passiveCard("star-map"))
	g.takeCard(weapon.Card())
	expect(t, "orbs", [2]int32{g.shotCount(0, "runic-orbs"), g.shotCount(0, "celestial-guard")},
		[2]int32{0, g.autoWeaponRow("celestial-guard").Count})
}

func TestOnlyPlainWeaponsAreOfferedAndNoneThatHasEvolved(t *testing.T) {
	g, weapon := newNearlyMaxedWeapon(t, "garlic")
	g.takeCard(g.passiveCard("laurel"))
	g.collectChest()
	offered := map[string]bool{}
	for g.levelUp(150); g.Heroes[0].Offer.IsOpen(); g.sendCardCommand(world.SkipCards, 0) {
		for _, card := range g.Heroes[0].Offer.DealtCards() {
			if card.Kind == world.WeaponCard {
				offered[g.Rules.AutoWeapons[card.Weapon].Key] = true
			}
		}
	}
	for id, autoWeapon := range g.Rules.AutoWeapons {
		isPlain := autoWeapon.IsWeapon && !autoWeapon.IsEvolution()
		expect(t, autoWeapon.Key+" was offered", offered[autoWeapon.Key], isPlain && data.AutoWeaponID(id) != weapon.Base)
	}
}

func TestAHandIsDealtAgainWhenAChestEvolvesTheWeaponThatItOffers(t *testing.T) {
	g, weapon := newNearlyMaxedWeapon(t, "garlic")
	g.takeCard(g.passiveCard("laurel"))
	offer := &g.Heroes[0].Offer
	offer.Hand, offer.Pending, offer.AutoPickTimer, offer.Cards = world.LevelUpHand, 1, minute, [data.MaxCards]world.Card{weapon.Card()}
	g.collectChest()
	expect(t, "evolved", weapon.Evolved, true)
	expect(t, "cards on offer", len(offer.DealtCards()), 3)
	expect(t, "the weapon is among them", slices.Contains(offer.DealtCards(), weapon.Card()), false)
}
