package render

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// editedLooks returns the built-in files, with the first occurrence of old in one file replaced.
func editedLooks(t *testing.T, file, old, replacement string) fstest.MapFS {
	t.Helper()
	names, err := fs.Glob(assets.Files(), "looks/*")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	for _, name := range names {
		text, err := fs.ReadFile(assets.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		if name == "looks/"+file {
			text = []byte(strings.Replace(string(text), old, replacement, 1))
		}
		files[name] = &fstest.MapFile{Data: text}
	}
	return files
}

func TestABadLookIsRefusedWithItsFileAndKey(t *testing.T) {
	sprites, _ := loadBuiltIn(t)
	if _, err := loadLooks(assets.Files(), sprites); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ file, old, new, key string }{
		{"effects.toml", "count = 4", "cuont = 4", "hit.steps.cuont"},
		{"effects.toml", `"sparks"`, `"sparkles"`, "hit.steps.0"},
		{"effects.toml", "count = 4", "count = -4", "hit.steps.0"},
		{"effects.toml", "count = 4", `layer = "sky"`, "hit.steps.0"},
		{"effects.toml", "[hit]", "[hits]", "hits"},
		{"effects.toml", "seconds = 0.2", "", "hit"},
		{"effects.toml", `color = "gray"`, `color = "grey"`, "enemy-death.steps.color"},
		{"effects.toml", `color = "gray"`, `color = "gray, black 2"`, "enemy-death.steps.color"},
		{"effects.toml", `color = "gray"`, `color = ""`, "enemy-death.steps.color"},
		{"auto_weapons.toml", "behaviour.seek", "behaviour.sneak", "behaviour.sneak"},
		{"auto_weapons.toml", `"effect/clove"`, `"effect/onion"`, "look.garlic.aura.3.sprite"},
		{"aimed_weapons.toml", `"tracer"`, `"arrow"`, "behaviour.bolt"},
		{"attacks.toml", "look.hex.circle", "look.hex.square", "look.hex.square"},
		{"creatures.toml", `"hero/knight"`, `"hero/nobody"`, "default_hero"},
		{"creatures.toml", `sprite = "enemy/shambler"`, "", "default_enemy"},
		{"statuses.toml", "crowd = 16", "crowd = -1", "look.fire"},
		{"perks.toml", `"outline"`, `"halo"`, "default.on_trigger.steps.1"},
		{"pickups.toml", `"bobbing-pickup"`, `"rolling-pickup"`, "food.0"},
		{"pings.toml", `"mark/ping-here"`, `"mark/ping-there"`, "here.sprite"},
		{"steps.toml", `"icon"`, `"ability-cast"`, "ability-cast.1"},
		{"steps.toml", "\nshatter =", "\nsparks =", "sparks"},
		{"walls.toml", `"spot-glow"`, `"spot-shine"`, "object.orb.ready.1"},
		{"ground.toml", `["forest"`, `["desert"`, "default.regions"},
		{"ground.toml", `"#24272f"`, `"#24272"`, "region.graveyard.grass"},
		{"ground.toml", `"scenery/lamp" =`, `"scenery/sun" =`, "lamp"},
		{"ground.toml", `default_solid = "rock"`, `default_solid = "crypt"`, "default_solid"},
		{"ground_moor.toml", `painter = "bricks"`, `painter = "brick"`, "tile.ruined-wall.wall.top"},
		{"ground_moor.toml", `painter = "bricks"`, `painter = "snow"`, "colors"},
		{"ground_moor.toml", `on = "paving"`, `on = "tree"`, "tile.candles"},
		{"ground_moor.toml", `region = "burial"`, `region = "funeral"`, "tile.burial-ground"},
		{"ground_moor.toml", `joined = "moor/fence"`, `joined = "moor/tomb"`, "tile.fence"},
		{"ground_moor.toml", `draw = "mist"`, `draw = "fog"`, "look.moor.weather.0"},
		{"walls.toml", `"courtyard"`, `"carpet"`, "look.cloister"},
		{"walls.toml", "litter = ", "# litter = ", "look.cloister.litter"},
	} {
		_, err := loadLooks(editedLooks(t, c.file, c.old, c.new), sprites)
		if err == nil || !strings.Contains(err.Error(), c.file) || !strings.Contains(err.Error(), c.key) {
			t.Errorf("%s for %s in %s gives %v, want an error about %s", c.new, c.old, c.file, err, c.key)
		}
	}
}

func TestEveryLookBelongsToABuiltInRow(t *testing.T) {
	s := newFixture(t)
	rules, looks := s.view.World.Rules, s.looks
	expectUsed(t, looks.autoWeapons.Look, rules.AutoWeapons, func(row data.AutoWeapon) string { return row.Look })
	expectUsed(t, looks.aimedWeapons.Look, rules.AimedWeapons, func(row data.AimedWeapon) string { return row.Look })
	expectUsed(t, looks.attacks.Look, rules.Attacks, func(row data.Attack) string { return row.Look })
	expectUsed(t, looks.creatures.Enemy, rules.Enemies, func(row data.Enemy) string { return row.Look })
	expectUsed(t, looks.ground.Look, rules.Maps, func(row data.Map) string { return row.Look })
	expectUsed(t, looks.walls.Look, rules.Maps, func(row data.Map) string { return row.Look })
}

func expectUsed[Look, Row any](t *testing.T, looks map[string]Look, rows []Row, lookOf func(Row) string) {
	t.Helper()
	for name := range maps.Keys(looks) {
		if !slices.ContainsFunc(rows, func(row Row) bool { return lookOf(row) == name }) {
			t.Errorf("no row has the look %q", name)
		}
	}
}

func TestEveryAutoWeaponDrawsSomethingWithoutChangingTheWorld(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	h := &w.Heroes[0]
	h.HP, h.LifestealThisSecond = fixed.One, fixed.One
	h.Statuses().Put(world.Status{ID: data.Enraged, Amount: fixed.One, Remaining: fixed.Second})
	bare := len(s.drawFrame(0).vertices())
	for id := range data.AutoWeaponID(len(w.Rules.AutoWeapons)) {
		visible := s.playEvent(t, world.EventKey{Kind: world.AutoWeaponFired, AutoWeapon: id})
		visible = s.playEvent(t, world.EventKey{Kind: world.AutoWeaponLanded, AutoWeapon: id}) || visible
		h.AutoWeapons[0] = world.WeaponState{ID: id, Level: 1}
		for life := fixed.Ticks(100); life > 0; life -= 20 {
			w.Shots = append(w.Shots[:0], newShot(id, 0))
			w.Shots[0].Life, w.Shots[0].FlightTimer = life, life/100
			before := w.Checksum()
			if visible = len(s.drawFrame(0).vertices()) > bare || visible; w.Checksum() != before {
				t.Fatalf("drawing %s changed the world", w.Rules.AutoWeapons[id].Key)
			}
		}
		if h.AutoWeapons[0], w.Shots = (world.WeaponState{}), w.Shots[:0]; !visible && w.Rules.AutoWeapons[id].Behaviour != data.TriggersOnly {
			t.Errorf("%s is invisible", w.Rules.AutoWeapons[id].Key)
		}
	}
}

func TestEveryAttackShowsItsWarningAndItsHitAboveTheLighting(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	bare := totalColor(s.drawFrame(0).hostile)
	for id := range data.AttackID(len(w.Rules.Attacks)) {
		for shape := range world.Hoop + 1 {
			for _, delay := range []fixed.Ticks{10, 0} {
				h := newHazard(shape)
				h.Attack, h.Delay, h.TotalDelay = id, delay, 20
				if w.Hazards = append(w.Hazards[:0], h); totalColor(s.drawFrame(0).hostile) <= bare {
					t.Errorf("shape %d of %s is invisible with a delay of %d", shape, w.Rules.Attacks[id].Key, delay)
				}
			}
		}
	}
}

func TestEveryPickupAndPingDrawsASprite(t *testing.T) {
	s := newFixture(t)
	w, bare := s.view.World, s.drawFrame(0)
	for _, kind := range []data.PickupKind{data.Gem, data.Coin, data.Food, data.Chest, data.Magnet, data.Vacuum, data.Rosary} {
		w.Pickups = append(w.Pickups[:0], world.Pickup{Entity: testEntity(), Kind: kind, VisibleTo: world.AllSeats})
		if len(s.drawFrame(0).bodies) <= len(bare.bodies) {
			t.Errorf("pickup %d is invisible", kind)
		}
	}
	for kind := world.NoPing + 1; kind <= world.PingDanger; kind++ {
		w.Seats[0].Signals.Pings[0] = world.Ping{Kind: kind, StartTick: w.Tick}
		if len(s.drawFrame(0).marks) <= len(bare.marks) {
			t.Errorf("ping %d is invisible", kind)
		}
	}
}

func TestEveryBossHasADifferentEntrance(t *testing.T) {
	s := newFixture(t)
	w, seen := s.view.World, map[float64]string{}
	for id, enemy := range w.Rules.Enemies {
		if !enemy.IsBoss() {
			continue
		}
		w.RunCount++ // ends the previous effect
		s.drawFrame(maxFrameTime, world.EventKey{Kind: world.BossArrived, Enemy: data.EnemyID(id)})
		signature := 0.0 // of the number of vertices, and of the sprites that they show
		for _, v := range s.drawFrame(maxFrameTime).vertices() {
			signature += 1 + float64(v.SrcY)
		}
		if other, same := seen[signature]; same {
			t.Errorf("%s enters like %s", enemy.Key, other)
		}
		seen[signature] = enemy.Key
	}
}

func TestDrawingShotsAurasAndAttacksDoesNotAllocate(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	for id := range data.AutoWeaponID(len(w.Rules.AutoWeapons)) {
		w.Shots = append(w.Shots, newShot(id, 0))
	}
	for id := range data.AttackID(len(w.Rules.Attacks)) {
		w.Hazards = append(w.Hazards, newHazard(world.HazardShape(id%4)))
		w.Hazards[id].Attack = id
	}
	w.Heroes[0].AutoWeapons[0] = world.WeaponState{ID: s.autoWeaponWith(t, data.Dilate), Level: 1}
	draw := func() {
		s.state.autoWeapons.Draw(s.context)
		s.looks.attacks.Draw(s.context)
	}
	for range 10 { // grows the vertex buffers
		draw()
	}
	s.context.Present(s.screen)
	if allocations := testing.AllocsPerRun(5, draw); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestGroupFilesAddLooksOfAttacksAndCreatures(t *testing.T) {
	sprites, _ := loadBuiltIn(t)
	files := editedLooks(t, "", "", "")
	files["looks/attacks_test.toml"] = &fstest.MapFile{Data: []byte("[look.kick.circle]\nattack = [{ draw = \"blast\" }]")}
	files["looks/creatures_test.toml"] = &fstest.MapFile{Data: []byte("[enemy.moth]\nhovers = true")}
	looks, err := loadLooks(files, sprites)
	if err != nil || looks.attacks.Look["kick"] == nil || looks.creatures.Enemy["moth"] == nil {
		t.Fatalf("the groups' rows are missing (error: %v)", err)
	}
	files["looks/creatures_test.toml"].Data = []byte("[look.moth]\nhovers = true")
	if _, err := loadLooks(files, sprites); err == nil || !strings.Contains(err.Error(), "creatures_test.toml") {
		t.Errorf("a table with the wrong name gives %v", err)
	}
}
