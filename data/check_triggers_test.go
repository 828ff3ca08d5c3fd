package data_test

import (
	"fmt"
	"iter"
	"path"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"altair/data"
)

func relicWith(trigger string) string { return "[odd]\ntriggers = [{ " + trigger + " }]" }

// badBuildFiles are like badFiles.
var badBuildFiles = []struct{ fault, name, text, want string }{
	{"unknown event", "relics.toml", relicWith("on = 'kil', do = { heal = 1 }"), `:2: odd.triggers[1].on: unknown choice "kil" (did you mean kill?)`},
	{"no event", "relics.toml", relicWith("do = { heal = 1 }"), ":2: odd.triggers[1].on: must be given"},
	{"unknown status", "relics.toml", relicWith("on = 'hit', do = { inflict = 'burnin' }"),
		`:2: odd.triggers[1].do.inflict: unknown status "burnin" (did you mean burning?)`},
	{"unknown status in a condition", "relics.toml", relicWith("on = 'hit', if = { has = 'sheilded' }, do = { heal = 1 }"),
		`:2: odd.triggers[1].if.has: unknown status "sheilded"`},
	{"unknown row to cast", "relics.toml", relicWith("on = 'hit', do = { cast = 'embrs' }"),
		`:2: odd.triggers[1].do.cast: unknown weapon, ability or effect "embrs" (did you mean embers?)`},
	{"missing row to cast", "relics.toml", relicWith("on = 'hit', do = { cast = 'qqq' }"),
		`:2: odd.triggers[1].do.cast: unknown weapon, ability or effect "qqq" (no rule file has that heading)`},
	{"list of effects", "relics.toml", relicWith("on = 'hit', do = [{ heal = 1 }, { xp = 1 }]"), ":2: odd.triggers[1].do: must be one table in braces"},
	{"only an unknown effect", "relics.toml", relicWith("on = 'hit', do = { explode = 1 }"), ":2: odd.triggers[1].do.explode: unknown key"},
	{"trigger outside a list", "relics.toml", "[odd]\ntriggers = { on = 'hit', do = { heal = 1 } }", ":2: odd.triggers: must be a list in brackets"},
	{"unknown reaction", "relics.toml", relicWith("on = 'reaction', if = { reaction = 'stem' }, do = { heal = 1 }"),
		`:2: odd.triggers[1].if.reaction: unknown reaction "stem" (did you mean steam?)`},
	{"unknown effect", "relics.toml", relicWith("on = 'hit', do = { heal = 1, knockbak = 1 }"), ":2: odd.triggers[1].do.knockbak: unknown key (did you mean knockback?)"},
	{"unknown condition", "relics.toml", relicWith("on = 'hit', if = { movin = true }, do = { heal = 1 }"),
		":2: odd.triggers[1].if.movin: unknown key (did you mean moving?)"},
	{"unknown key", "relics.toml", relicWith("on = 'hit', chanse = 1, do = { heal = 1 }"), ":2: odd.triggers[1].chanse: unknown key (did you mean chance?)"},
	{"chance in percent", "relics.toml", relicWith("on = 'hit', chance = 25, do = { heal = 1 }"), ":2: odd.triggers[1].chance: must be from 0 to 1"},
	{"timer with no interval", "relics.toml", relicWith("on = 'timer', do = { heal = 1 }"), ":2: odd.triggers[1].every: must be more than 0"},
	{"interval with no timer", "relics.toml", relicWith("on = 'hit', every = 3, do = { heal = 1 }"), `:2: odd.triggers[1].every: is only for on = "timer"`},
	{"no effect", "relics.toml", relicWith("on = 'hit'"), ":2: odd.triggers[1].do: must name an effect"},
	{"effect on no enemy", "relics.toml", relicWith("on = 'dash', do = { kill = true }"), `:2: odd.triggers[1].do: acts on an enemy, and on = "dash" has none`},
	{"effect on a dead enemy", "relics.toml", relicWith("on = 'kill', do = { inflict = 'fire' }"), ":2: odd.triggers[1].do: acts on an enemy that is already dead"},
	{"share of no damage", "relics.toml", relicWith("on = 'dash', do = { gain = 'shielded', share = 1 }"), ":2: odd.triggers[1].do: takes a share of the damage"},
	{"condition on no enemy", "relics.toml", relicWith("on = 'dash', if = { boss = true }, do = { heal = 1 }"), ":2: odd.triggers[1].if: asks about an enemy"},
	{"condition on no weapon", "relics.toml", relicWith("on = 'hurt', if = { element = 'fire' }, do = { heal = 1 }"), ":2: odd.triggers[1].if: asks about a weapon"},
	{"status of a hit", "relics.toml", relicWith("on = 'hit', if = { status = 'fire' }, do = { heal = 1 }"), ":2: odd.triggers[1].if.status: is only for"},
	{"reaction of a hit", "relics.toml", relicWith("on = 'hit', if = { reaction = 'steam' }, do = { heal = 1 }"), ":2: odd.triggers[1].if.reaction: is only for"},
	{"pickup of a hit", "relics.toml", relicWith("on = 'hit', if = { pickup = 'gem' }, do = { heal = 1 }"), ":2: odd.triggers[1].if.pickup: is only for"},
	{"shared dash", "relics.toml", relicWith("on = 'dash', if = { shared = true }, do = { heal = 1 }"), ":2: odd.triggers[1].if.shared: is only for"},
	{"stacks of nothing", "relics.toml", relicWith("on = 'hit', if = { stacks = 2 }, do = { heal = 1 }"), ":2: odd.triggers[1].if.stacks: needs has"},
	{"party with no radius", "relics.toml", relicWith("on = 'hit', do = { heal = 1, to = 'party' }"), ":2: odd.triggers[1].do.radius: must be more than 0"},
	{"recipient of a cast", "relics.toml", relicWith("on = 'hit', do = { cast = 'embers', to = 'friend' }"), ":2: odd.triggers[1].do.to: needs an effect on heroes"},
	{"place of a heal", "relics.toml", relicWith("on = 'hit', do = { heal = 1, at = 'friend' }"), ":2: odd.triggers[1].do.at: needs cast"},
	{"amount of a cast", "relics.toml", relicWith("on = 'hit', do = { cast = 'embers', amount = 2 }"), ":2: odd.triggers[1].do: has amount or for"},
	{"cast that never fires", "relics.toml", relicWith("on = 'hit', do = { cast = 'raise-dead' }"), ":2: odd.triggers[1].do.cast: names a row with"},
	{"nine triggers", "relics.toml", "[odd]\ntriggers = [" + strings.Repeat("{ on = 'hit', do = { heal = 1 } },", 9) + "]", ":2: odd.triggers: at most 8"},
	{"nine changes", "relics.toml", "[odd]\nchanges = [" + strings.Repeat("{ element = 'fire' },", 9) + "]", ":2: odd.changes: at most 8"},
	{"empty change", "relics.toml", "[odd]\nchanges = [{ of = { kind = 'ability' } }]", ":2: odd.changes[1]: does nothing"},
	{"trail with a trail", "relics.toml", "[odd]\nchanges = [{ trail = 'storm-bow' }]", ":2: odd.changes[1].trail: casts storm-bow, which may not have a trail"},

	{"third of a list on three lines", "relics.toml",
		"[odd]\ntriggers = [\n  { on = 'hit', do = { heal = 1 } },\n  # why\n  { on = 'hit', do = { heal = 1 } },\n  { on = 'hit' },\n]", ":6: odd.triggers[3].do: must name"},
	{"second of a list on one line", "relics.toml", "[odd]\ntriggers = [{ on = 'hit', do = { heal = 1 } }, { on = 'hit' }]", ":2: odd.triggers[2].do: must name"},
	{"first of two headings", "relics.toml", "[odd]\n[[odd.triggers]]\non = 'hit'\n\n[[odd.triggers]]\non = 'hit'\ndo.heal = 1", ":2: odd.triggers[1].do: must name"},

	{"effect that casts itself", "effects.toml", "[zap]\nbehaviour = 'nova'\ntriggers = [{ on = 'hit', do = { cast = 'zap' } }]",
		":3: zap.triggers[1].do.cast: makes a loop: zap, then zap"},
	{"effects that cast each other", "effects.toml", "[zig]\nbehaviour = 'nova'\non_kill = 'zag'\n[zag]\nbehaviour = 'nova'\nthen = 'zig'",
		":3: zig.on_kill: makes a loop: zig, then zag, then zig"},
	{"loop through built-in rows", "effects.toml", "[storm-trail]\non_hit = 'storm-bow'", ":2: storm-trail.on_hit: makes a loop: storm-"},
	{"statuses that give each other", "statuses.toml",
		"[up]\ntriggers = [{ on = 'hit', do = { gain = 'down' } }]\n[down]\ntriggers = [{ on = 'hit', do = { gain = 'up' } }]",
		":2: up.triggers[1].do.gain: makes a loop: up, then down, then up"},
	{"gain that answers itself", "relics.toml", relicWith("on = 'gain', if = { status = 'rallied' }, do = { gain = 'rallied' }"),
		":2: odd.triggers[1].do.gain: makes a loop: rallied, then rallied"},
	{"statuses that inflict each other", "relics.toml", "[odd]\ntriggers = [{ on = 'inflict', if = { status = 'fire' }, do = { inflict = 'frost' } }, " +
		"{ on = 'inflict', if = { status = 'frost' }, do = { inflict = 'fire' } }]", ":2: odd.triggers[1].do.inflict: makes a loop: fire, then frost, then fire"},

	{"effect that waits for a dash", "effects.toml", "[embers]\ntriggers = [{ on = 'dash', do = { heal = 1 } }]", ":2: embers.triggers[1].on: never happens to an effect"},
	{"status that waits for a fall", "statuses.toml", "[rallied]\ntriggers = [{ on = 'downed', do = { cast = 'embers' } }]",
		":2: rallied.triggers[1].on: never happens to a status"},
	{"status that adds max HP", "statuses.toml", "[rallied]\nbonus.max_hp = 5", ":2: rallied.bonus.max_hp: cannot be changed by a status"},
	{"status that scales greed", "statuses.toml", "[rallied]\nscale.greed = 5", ":2: rallied.scale.greed: cannot be changed by a status"},
	{"empty relic", "relics.toml", "[odd]", ":1: odd: does nothing"},
	{"relic of a weapon", "relics.toml", "[odd]\nbonus.luck = 1\nweapon = 'garlic'", ":3: odd.weapon: is only for a talent"},
	{"talent of an ability", "talents.toml", "[odd]\nbonus.luck = 1\nweapon = 'rally-cry'", ":3: odd.weapon: must name a weapon"},
	{"talent with needs", "talents.toml", "[odd]\nbonus.luck = 1\nweapon = 'garlic'\nneeds.teammate = true", ":1: odd: may have neither class nor needs"},
	{"five talents", "talents.toml", fiveTalents(), ":5: odd-5.weapon: already has 4 talents"},
	{"class card of no class", "class_cards.toml", "[odd]\nbonus.luck = 1", ":1: odd.class: must name a class"},
	{"mastery with a scale", "masteries.toml", "[odd]\nscale.luck = 1", ":1: odd: may have only a bonus"},
	{"reaction of one element", "reactions.toml", "[steam]\nelements = ['fire', 'fire']", ":2: steam.elements: must name two different elements"},
	{"second reaction of a pair", "reactions.toml", "[odd]\nelements = ['frost', 'fire']\ndo.kill = true", ":2: odd.elements: already react as steam"},
	{"reaction with no effect", "reactions.toml", "[steam]\ndo = {}", ":2: steam.do: must name an effect"},
	{"bond with no strike", "hero.toml", "bond.strike = ''", ":1: bond.strike: must name an effect"},
	{"evolution in a kit", "classes.toml", "[knight]\nkit.weapons = ['storm-bow']", ":2: knight.kit.weapons: must name weapons that are not evolutions"},
}

// fiveTalents are for an evolution, which has none of its own.
func fiveTalents() (text string) {
	for i := range 5 {
		text += fmt.Sprintf("odd-%d = { weapon = 'storm-bow', bonus = { luck = 1 } }\n", i+1)
	}
	return text
}

func TestALoopThroughAStatusAndAnEffectIsRefused(t *testing.T) {
	faults := loadFaults(t,
		data.File{Name: "effects.toml", Text: "[zap]\nbehaviour = 'nova'\ntriggers = [{ on = 'hit', do = { gain = 'zappy' } }]"},
		data.File{Name: "statuses.toml", Text: "[zappy]\ntriggers = [{ on = 'timer', every = 1, do = { cast = 'zap' } }]"})
	wantError(t, faults, "effects.toml:3: zap.triggers[1].do.gain: makes a loop: zap, then zappy, then zap")
}

// Files of one table share their keys, and a repeated key would merge two rows without a fault.
func TestNoRowIsInTwoBuiltInFiles(t *testing.T) {
	tables := map[string][]string{
		"auto weapon": {"weapons.toml", "evolutions.toml", "abilities.toml", "*effects.toml"},
		"perk":        {"talents.toml", "class_cards.toml", "relics.toml", "masteries.toml"},
		"status":      {"*statuses.toml"},
		"enemy":       {"enemies.toml", "swarm.toml", "props.toml", "bosses.toml"},
		"attack":      {"*attacks.toml"},
		"icon":        {"weapons.toml", "evolutions.toml", "abilities.toml", "passives.toml", "talents.toml", "class_cards.toml", "relics.toml", "masteries.toml"},
	}
	for table, patterns := range tables {
		firstFile := map[string]string{}
		for _, pattern := range patterns {
			for key, name := range builtInRows(t, pattern) {
				if first, seen := firstFile[key]; seen {
					t.Errorf("the %s %s is in %s and in %s", table, key, first, name)
				}
				firstFile[key] = name
			}
		}
	}
}

// builtInRows yields the key of each row, and its file.
func builtInRows(t *testing.T, pattern string) iter.Seq2[string, string] {
	return func(yield func(key, file string) bool) {
		for _, file := range data.BuiltIn().Files() {
			var rows map[string]toml.Primitive
			if matches, _ := path.Match(pattern, file.Name); !matches {
				continue
			} else if _, err := toml.Decode(file.Text, &rows); err != nil {
				t.Fatal(err)
			}
			for key := range rows {
				if !yield(key, file.Name) {
					return
				}
			}
		}
	}
}

// The first release had 8 classes and 19 passives, and allowed 32 and 250.
func TestAModThatFilledTheFirstReleasesTablesStillFits(t *testing.T) {
	rows := func(count int, keys string) (text string) {
		for i := range count {
			text += fmt.Sprintf("mod-%d = { %s }\n", i, keys)
		}
		return text
	}
	_, err := data.Load([]data.File{
		{Name: "classes.toml", Text: rows(32-8, "weapon = 'garlic'")},
		{Name: "passives.toml", Text: rows(250-19, "levels = [{ luck = 1 }]")},
		{Name: "weapons.toml", Text: rows(250, "behaviour = 'swing'")},
	})
	if err != nil {
		t.Error(err)
	}
}
