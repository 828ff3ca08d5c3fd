package game_test

import (
	"fmt"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// probeRows are for tests of the mechanism, so that no tuning of the built-in rows can affect them.
var probeRows = []data.File{
	edit("weapons.toml", `
poke = { behaviour = "swing", type = "melee", damage = 10, cooldown = 600, reach = 60, arc = 360, targets = 9 }
dart = { behaviour = "volley", type = "projectile", damage = 10, cooldown = 600, count = 1, targets = 1, reach = 100, radius = 5, speed = 600 }`),
	edit("evolutions.toml", `
big-poke = { evolves = "poke", with = "clover", behaviour = "swing", damage = 20, cooldown = 600, reach = 60, arc = 360, targets = 9 }`),
	edit("effects.toml", `
jab = { behaviour = "swing", type = "area", damage = 7, cooldown = 0.05, reach = 20, arc = 360, targets = 9 }`),
	edit("statuses.toml", `
token = { duration = 10, stacks = 3 }
sore = { duration = 2, damage = 1 }`),
	steadyDamage,
}

// withProbes adds a relic for each body, named by probeKey, so that one load of the rules serves a whole table of cases.
func withProbes(bodies ...string) []data.File {
	var text strings.Builder
	for i, body := range bodies {
		fmt.Fprintf(&text, "[%s]\n%s\n", probeKey(i), body)
	}
	return append([]data.File{edit("relics.toml", text.String())}, probeRows...)
}

func probeKey(i int) string { return fmt.Sprint("probe-", i) }

func triggerBody(trigger string) string { return "triggers = [{ " + trigger + " }]" }

// probeRun is two heroes 100 pixels apart, of whom the first holds a probe relic, and a harmless dummy 40 pixels below that one.
type probeRun struct {
	*fixture
	hero, friend *world.Hero
	enemy        *world.Enemy
}

func newProbeRun(t *testing.T, rules []data.File, relic int) *probeRun {
	t.Helper()
	g := newRun(t, 2, rules...)
	g.givePerk(probeKey(relic))
	g.enemyRow("shambler").Damage = 0
	return &probeRun{g, &g.Heroes[0], &g.Heroes[1], g.dummy(0, 40)}
}

// hitWithRow hits an enemy for 10, as a row in a hero's first slot would, and steps so that the triggers run.
func (g *fixture) hitWithRow(by world.SeatID, row string, element data.Element, e *world.Enemy) {
	source := world.Source{Owner: by, Weapon: must(g.Rules.FindAutoWeapon(row)), Element: element}
	shown := len(g.Events)
	combat.ApplyAutoHit(g.World, e, &combat.AutoHit{Source: source, From: g.Heroes[by].Pos, Damage: 10 * one})
	g.events = append(g.events, g.Events[shown:]...)
	g.send()
}

func (p *probeRun) poke() { p.hitWithRow(0, "poke", data.NoElement, p.enemy) }

// react has a hero leave fire on the dummy, and the first hero add frost.
func (p *probeRun) react(first world.SeatID) {
	p.hitWithRow(first, "poke", data.Fire, p.enemy)
	p.hitWithRow(0, "poke", data.Frost, p.enemy)
}

func (p *probeRun) hurt(h *world.Hero) {
	combat.DamageHero(p.World, h, p.enemy, 10*one)
	p.send()
}

func (p *probeRun) collect(kind data.PickupKind) {
	p.dropPickup(kind, 1, 0, 0)
	p.wait(second)
}

// pressDash holds the first hero's dash button for one frame.
func (g *fixture) pressDash() {
	g.inputs[0].Buttons |= world.Dashing
	g.send()
	g.inputs[0].Buttons &^= world.Dashing
}

func (g *fixture) statusID(key string) data.StatusID { return must(g.Rules.FindStatus(key)) }

// grantStatus gives a hero a status for its row's duration, and steps so that the triggers run.
func (g *fixture) grantStatus(h *world.Hero, key string, amount fixed.Num) {
	combat.ApplyHeroStatus(g.World, h, combat.Application{ID: g.statusID(key), Amount: amount, From: world.Source{Owner: h.Seat, Slot: world.OtherSlot}})
	g.send()
}

func (p *probeRun) tokensOf(h *world.Hero) fixed.Num {
	return h.Statuses().Get(p.statusID("token")).Amount
}

// runs is how often the probe's triggers have run.
func (p *probeRun) runs() int { return p.eventCount(world.PerkTriggered) }

// castPositions is where a row has fired.
func (g *fixture) castPositions(key string) (found []fixed.Vec) {
	for _, event := range g.events {
		if event.Kind == world.AutoWeaponFired && g.Rules.AutoWeapons[event.AutoWeapon].Key == key {
			found = append(found, event.Pos)
		}
	}
	return found
}
