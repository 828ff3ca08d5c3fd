package data

import (
	"cmp"
	"embed"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"altair/data/fixed"
	"altair/data/typo"
)

//go:embed *.toml multiplayer modes stages
var embedded embed.FS

// loadOrder overrides the alphabetical order of files. Rows are numbered as they are read, and checksums cover those numbers:
// Survival is first, as the default, and a new game type goes last.
var loadOrder = map[string]int{"modes/survival.toml": -1, "modes/horde.toml": 1}

var builtInFiles = sync.OnceValue(func() []File {
	files, _ := readFiles(embedded) // they are in memory
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Compare(loadOrder[a.Name], loadOrder[b.Name]) })
	return slices.Clip(files)
})

// File is one rule file. Its name is its path in a rules folder, such as "multiplayer/revival.toml".
type File struct{ Name, Text string }

// BuiltIn returns the rules that the game ships with. A test keeps them loadable.
var BuiltIn = sync.OnceValue(func() *Rules {
	rules, err := Load(nil)
	if err != nil {
		panic(err)
	}
	return rules
})

// Load overlays edited files on the built-in ones, key by key, and checks the result. Its error is Faults.
func Load(edits []File) (*Rules, error) {
	rules, _, err := load(edits)
	return rules, err
}

// loader holds the state of one load. It names a key by its path, such as "enemy.bat.pack[2]".
type loader struct {
	rules        *Rules
	origins      map[string]origin
	looks        map[string][]string // the looks that have art, by root path
	changes      []Change
	faults       Faults
	faultedPaths map[string]bool
	hasBrokenRef bool
}

// builtInLoader has read the built-in files, and has not checked or linked them. Each load starts from a copy.
var builtInLoader = sync.OnceValue(func() *loader {
	l := &loader{rules: &Rules{Statuses: predeclaredStatuses()}, origins: map[string]origin{}, faultedPaths: map[string]bool{}}
	for _, file := range builtInFiles() {
		l.readFile(file, false)
	}
	l.looks = l.rules.looksByTable()
	return l
})

func (l *loader) clone() *loader {
	return &loader{
		rules: l.rules.Clone(), origins: maps.Clone(l.origins), looks: l.looks,
		faults: slices.Clone(l.faults), faultedPaths: maps.Clone(l.faultedPaths),
	}
}

func load(edits []File) (*Rules, []Change, error) {
	var size int64
	for i, edit := range edits {
		size += int64(len(edit.Text))
		if err := checkSize(edit.Name, i+1, size); err != nil {
			return nil, nil, err
		}
	}
	l := builtInLoader().clone()
	l.rules.Edits = edits
	allRead := true
	for _, file := range edits {
		allRead = l.readFile(file, true) && allRead
	}
	if allRead { // otherwise every reference to a row in the unread file would be reported
		l.check()
	}
	if len(l.faults) > 0 {
		slices.SortStableFunc(l.faults, func(a, b Fault) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
		})
		return nil, nil, l.faults
	}
	l.rules.link()
	return l.rules, l.changes, nil
}

func (l *loader) readFile(file File, edited bool) (read bool) {
	decoders := l.rules.decoders()
	decode := decoders[file.Name]
	if key := strings.TrimSuffix(path.Base(file.Name), ".toml"); file.Name == "modes/"+key+".toml" && isValidRowKey(key) {
		decode = modeDecoder(&l.rules.Modes, key)
	}
	if name, isStageFile := strings.CutPrefix(file.Name, "stages/"); isStageFile {
		decode = l.rules.stageDecoder(name)
	}
	if decode == nil {
		names := append(slices.Sorted(maps.Keys(decoders)), "modes/survival.toml", "stages/moor.toml")
		l.addFileFault(file.Name, "the game has no rule file of that name"+fileNameTypoHint(file.Name, names))
		return false
	}
	s := &source{File: file, loader: l, edited: edited}
	top, parsed := s.parse()
	if parsed {
		decode(s, top)
	}
	return parsed
}

// fileNameTypoHint also recognises a file that is in the wrong folder.
func fileNameTypoHint(name string, names []string) string {
	if i := slices.IndexFunc(names, func(known string) bool { return path.Base(known) == path.Base(name) }); i >= 0 {
		name = names[i]
	}
	return typo.Hint(name, names)
}

func (r *Rules) decoders() map[string]decoder {
	return map[string]decoder{
		"hero.toml":                           recordDecoder(&r.Hero),
		"director.toml":                       recordDecoder(&r.Director),
		"pickups.toml":                        recordDecoder(&r.Pickups),
		"classes.toml":                        tableDecoder(&r.Classes, Class{}),
		"weapons.toml":                        tableDecoder(&r.AutoWeapons, AutoWeapon{IsWeapon: true}),
		"evolutions.toml":                     tableDecoder(&r.AutoWeapons, AutoWeapon{IsWeapon: true}),
		"effects.toml":                        tableDecoder(&r.AutoWeapons, AutoWeapon{IsEffect: true}),
		"talents.toml":                        tableDecoder(&r.Perks, Perk{Kind: Talent}),
		"class_cards.toml":                    tableDecoder(&r.Perks, Perk{Kind: ClassCard}),
		"relics.toml":                         tableDecoder(&r.Perks, Perk{Kind: Relic}),
		"masteries.toml":                      tableDecoder(&r.Perks, Perk{Kind: Mastery}),
		"talent_effects.toml":                 tableDecoder(&r.AutoWeapons, AutoWeapon{IsEffect: true}),
		"class_effects.toml":                  tableDecoder(&r.AutoWeapons, AutoWeapon{IsEffect: true}),
		"relic_effects.toml":                  tableDecoder(&r.AutoWeapons, AutoWeapon{IsEffect: true}),
		"statuses.toml":                       tableDecoder(&r.Statuses, Status{}),
		"talent_statuses.toml":                tableDecoder(&r.Statuses, Status{}),
		"class_statuses.toml":                 tableDecoder(&r.Statuses, Status{}),
		"relic_statuses.toml":                 tableDecoder(&r.Statuses, Status{}),
		"reactions.toml":                      tableDecoder(&r.Reactions, Reaction{Do: Effect{Amount: fixed.One}}),
		"props.toml":                          tableDecoder(&r.Enemies, Enemy{Role: Prop}),
		"boss_attacks.toml":                   tableDecoder(&r.Attacks, Attack{}),
		"abilities.toml":                      tableDecoder(&r.AutoWeapons, AutoWeapon{}),
		"passives.toml":                       tableDecoder(&r.Passives, Passive{}),
		"upgrades.toml":                       tableDecoder(&r.Upgrades, Upgrade{}),
		"enemies.toml":                        tableDecoder(&r.Enemies, Enemy{PackSize: Span[int32]{1, 1}}),
		"swarm.toml":                          tableDecoder(&r.Enemies, Enemy{PackSize: Span[int32]{1, 1}}),
		"bosses.toml":                         tableDecoder(&r.Enemies, Enemy{}),
		"attacks.toml":                        tableDecoder(&r.Attacks, Attack{}),
		"boons.toml":                          tableDecoder(&r.Boons, defaultBoon),
		"boon_statuses.toml":                  tableDecoder(&r.Statuses, Status{}),
		"events.toml":                         tableDecoder(&r.StageEvents, defaultStageEvent),
		"event_enemies.toml":                  tableDecoder(&r.Enemies, Enemy{Role: Objective}),
		"arms.toml":                           tableDecoder(&r.AimedWeapons, AimedWeapon{}),
		"elites.toml":                         recordDecoder(&r.Elites),
		"affixes.toml":                        tableDecoder(&r.Affixes, Affix{Weight: 1}),
		"elite_attacks.toml":                  tableDecoder(&r.Attacks, Attack{}),
		"elite_statuses.toml":                 tableDecoder(&r.Statuses, Status{}),
		"tiers.toml":                          tableDecoder(&r.Tiers, Tier{}),
		"maps.toml":                           tableDecoder(&r.Maps, Map{Edge: maxMapEdge, Stage: Stage{SortOrder: defaultRank}}),
		"multiplayer/scaling.toml":            recordDecoder(&r.Scaling),
		"multiplayer/boss_scaling.toml":       recordDecoder(&r.BossScaling),
		"multiplayer/spawn_distribution.toml": recordDecoder(&r.Distribution),
		"multiplayer/revival.toml":            recordDecoder(&r.Revival),
		"multiplayer/wisp.toml":               recordDecoder(&r.Wisp),
		"multiplayer/economy.toml":            recordDecoder(&r.Economy),
		"multiplayer/presence.toml":           recordDecoder(&r.Presence),
		"multiplayer/double_time.toml":        recordDecoder(&r.DoubleTime),
		"multiplayer/duel.toml":               recordDecoder(&r.Duel),
		"multiplayer/camera.toml":             recordDecoder(&r.Camera),
		"multiplayer/ping_system.toml":        recordDecoder(&r.Pings),
		"multiplayer/quick_chat.toml":         recordDecoder(&r.QuickChat),
	}
}

// Files returns the files that the rules were loaded from, built-in files first. A host sends these to its guests.
func (r *Rules) Files() []File { return slices.Concat(builtInFiles(), r.Edits) }

// LoadFromHost loads the rule files that a host sent. Any that differ from the built-in files count as edits.
func LoadFromHost(files []File) (*Rules, error) {
	own := builtInFiles()
	var edits []File
	for i, file := range files {
		if i >= len(own) || !slices.Contains(own, file) {
			edits = append(edits, file)
		}
	}
	return Load(edits)
}
