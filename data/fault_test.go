package data_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"altair/data"
)

// badFiles are invalid rule files. want is the first fault's text, after the file's name.
var badFiles = []struct{ fault, name, text, want string }{
	{"mistyped file", "enemys.toml", "", ": the game has no rule file of that name (did you mean enemies.toml?)"},
	{"file in the wrong folder", "revival.toml", "", ": the game has no rule file of that name (did you mean multiplayer/revival.toml?)"},
	{"file saved as text", "hero.toml.txt", "", ": the game has no rule file of that name (did you mean hero.toml?)"},
	{"path out of the folder", "modes/../modes/x.toml", "", ": the game has no rule file"},
	{"syntax", "hero.toml", "\nradius = = 1", ":2: radius: expected value"},
	{"mistyped key", "enemies.toml", "[bat]\nsped = 1", ":2: bat.sped: unknown key (did you mean speed?)"},
	{"unknown key", "tiers.toml", "[dusk]\ndifficulty = 1",
		":2: dusk.difficulty: unknown key (choose from coins, damage, description, hp, look, name)"},
	{"key that steers a terminal", "hero.toml", `"\u001b[2J" = 1`, `:1: \x1b[2j: unknown key`},
	{"key twice, once in capitals", "enemies.toml", "[bat]\nhp = 1\nHP = 2", ":3: bat.HP: unknown key (did you mean hp?)"},
	{"mistyped row", "enemies.toml", "[shamblr]\nradius = 1", ":1: shamblr.hp: must be more than 0 (this row is new: did you mean shambler?)"},
	{"mistyped weapon", "weapons.toml", "[garlik]\ndamage = 1", ":1: garlik.behaviour: must be given (this row is new: did you mean garlic?)"},
	{"row with a space", "enemies.toml", "['big bat']", ":1: big bat: a row's name may hold only a-z"},
	{"decimal comma", "enemies.toml", "[bat]\nspeed = 1,5", ":2: bat: toml.decimal_comma(1 5)"},
	{"curly quotes", "enemies.toml", "[bat]\nname = “Bat”", ":2: bat.name: toml.curly_quotes"},
	{"Windows-1252", "enemies.toml", "[bat]\nname = 'B\xe4t'", ":2: bat.name: toml.not_utf8"},
	{"key with no row", "enemies.toml", "hp = 1", ":1: hp: belongs under a row's [heading]"},
	{"number for a table", "hero.toml", "base = 1", ":1: base: must be a table"},
	{"word for a number", "enemies.toml", "[bat]\nhp = 'lots'", `:2: bat.hp: "lots" is not a number`},
	{"list for a number", "enemies.toml", "[bat]\nhp = [1]", ":2: bat.hp: must be one number"},
	{"number for a list", "enemies.toml", "[bat]\nattacks = 'orb'", ":2: bat.attacks: must be a list"},
	{"short list", "enemies.toml", "[bat]\npack = [3]", ":2: bat.pack: must be a list of 2"},
	{"fraction for a count", "enemies.toml", "[bat]\nweight = 1.5", ":2: bat.weight: must be a whole number"},
	{"word for a flag", "enemies.toml", "[bat]\nethereal = 'yes'", ":2: bat.ethereal: must be true or false"},
	{"too precise", "hero.toml", "radius = 1.0001", ":1: radius: 1.000100 has more than three decimals"},
	{"bad time", "enemies.toml", "[bat]\nfrom = '1:75'", `:2: bat.from: "1:75" is not a time`},
	{"mistyped choice", "weapons.toml", "[garlic]\nbehaviour = 'voley'", `:2: garlic.behaviour: unknown choice "voley" (did you mean volley?)`},
	{"choice that is near none", "weapons.toml", "[garlic]\nbehaviour = 'снаряды'",
		`:2: garlic.behaviour: unknown choice "снаряды" (choose from`},
	{"mistyped reference", "enemies.toml", "[bat]\nattacks = ['lunj']", `:2: bat.attacks[1]: unknown attack "lunj" (did you mean lunge?)`},
	{"empty reference", "enemies.toml", "[bat]\nattacks = ['']", ":2: bat.attacks[1]: a list may not hold an empty name"},
	{"mistyped look", "enemies.toml", "[bat]\nlook = 'swarm-rats'", `:2: bat.look: unknown look "swarm-rats" (did you mean swarm-rat?)`},
	{"zero", "tiers.toml", "[dusk]\n\nhp = 0", ":3: dusk.hp: must be more than 0"},
	{"negative", "evolutions.toml", "[storm-bow]\nspeed = -1", ":2: storm-bow.speed: must be from 0 to 100000"},
	{"more than the whole", "multiplayer/revival.toml", "hp = 5", ":1: hp: must be from 0 to 1"},
	{"endless loop", "hero.toml", "[levels]\nmax = 99999", ":2: levels.max: must be from 0 to 200"},
	{"one of a list of tables", "bosses.toml", "[[malachar.phases]]\n[[malachar.phases]]\nspeed = 1",
		":1: malachar.phases[1].speed: must be more than 0"},
	{"backward span", "enemies.toml", "[bat]\npack = [5, 3]", ":2: bat.pack: the smaller number"},
	{"free enemy", "enemies.toml", "[bat]\ncost = 0", ":1: bat.weight: is only for an enemy with a cost"},
	{"class without a weapon", "classes.toml", "[zealot]", ":1: zealot.weapon: must name a weapon"},
	{"unlock that cannot come", "classes.toml", "[knight]\nunlock = { boss = 'bat' }", ":2: knight.unlock.boss: must name a boss"},
	{"effect that triggers itself", "effects.toml", "[zap]\nbehaviour = 'nova'\non_hit = 'zap'", ":3: zap.on_hit: makes a loop: zap, then zap"},
	{"evolution of an ability", "evolutions.toml", "[storm-bow]\nevolves = 'rally-cry'", ":2: storm-bow.evolves: must name a weapon"},
	{"evolution without a passive", "evolutions.toml", "[storm-bow]\nwith = ''", ":2: storm-bow.with: must name a passive"},
	{"ring of bosses", "director.toml", "[rings]\nenemy = 'hollow-king'", ":2: rings.enemy: must name an enemy that is not a boss"},
	{"empty list", "multiplayer/scaling.toml", "max_enemies = []", ":1: max_enemies: needs a number"},
	{"nine seats", "modes/survival.toml", "max_players = 9", ":1: max_players: at most 8"},
	{"long text", "enemies.toml", "[bat]\nname = '" + strings.Repeat("a", 201) + "'", ":2: bat.name: is longer than"},
	{"two lines of text", "enemies.toml", "[bat]\nname = \"a\\nb\"", ":2: bat.name: must be one line"},
	{"deep tables", "hero.toml", "a = " + strings.Repeat(`{ b = "}", a = `, 99), ": toml.too_deep"},
	{"deep key", "hero.toml", strings.Repeat(`"a".`, 999) + "a = 1", ": toml.too_long"},
}

func loadFaults(t *testing.T, files ...data.File) data.Faults {
	t.Helper()
	_, err := data.Load(files)
	faults, refused := errors.AsType[data.Faults](err)
	if !refused {
		t.Fatalf("got error %v, want faults", err)
	}
	return faults
}

func TestABadFileIsRefusedWithItsLocationAndCause(t *testing.T) {
	for _, bad := range slices.Concat(badFiles, badBuildFiles) {
		t.Run(bad.fault, func(t *testing.T) {
			t.Parallel()
			faults := loadFaults(t, data.File{Name: bad.name, Text: bad.text})
			if want := bad.name + bad.want; len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), want) {
				t.Errorf("got %v, want only %s", []data.Fault(faults), want)
			}
		})
	}
}

func TestFaultsAreSortedByFileAndLine(t *testing.T) {
	faults := loadFaults(t,
		data.File{Name: "weapons.toml", Text: "[garlic]\nthen = 'nothing'"},
		data.File{Name: "enemies.toml", Text: "[bat]\nspeed = -1\ngait = 'fly'\narmour = 1"})
	var got []data.Location
	for _, fault := range faults {
		got = append(got, fault.Location)
	}
	const want = "[enemies.toml:2: bat.speed enemies.toml:3: bat.gait enemies.toml:4: bat.armour weapons.toml:2: garlic.then]"
	if fmt.Sprint(got) != want {
		t.Errorf("the faults are at %v", got)
	}
	wantError(t, faults, "bat.speed", "lists 3 more")
}

func TestFaultsStopAtTwenty(t *testing.T) {
	var text strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&text, "key%d = 1\n", i)
	}
	if faults := loadFaults(t, data.File{Name: "hero.toml", Text: text.String()}); len(faults) != 20 {
		t.Errorf("%d faults", len(faults))
	}
}
