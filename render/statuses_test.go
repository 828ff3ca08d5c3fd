package render

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/BurntSushi/toml"
	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/paint"
)

// hasColor reports whether a vertex has a colour, at any opacity.
func hasColor(vertices []ebiten.Vertex, want paint.Color) bool {
	return slices.ContainsFunc(vertices, func(v ebiten.Vertex) bool {
		off := max(v.ColorR/v.ColorA-want.R, want.R-v.ColorR/v.ColorA) + max(v.ColorG/v.ColorA-want.G, want.G-v.ColorG/v.ColorA)
		return v.ColorA > 0 && off+max(v.ColorB/v.ColorA-want.B, want.B-v.ColorB/v.ColorA) < 0.06
	})
}

// settle draws until whatever eases in or out has done so.
func (s *fixture) settle() frameVertices {
	for range 30 {
		s.drawFrame(maxFrameTime)
	}
	return s.drawFrame(0)
}

func newStatus(id data.StatusID) world.Status {
	return world.Status{ID: id, Amount: fixed.One, Remaining: fixed.Minute}
}

func TestEveryElementReactionAndMasteryHasItsIcon(t *testing.T) {
	sprites, rules := loadBuiltIn(t)
	var names []string
	for _, element := range data.ElementNames[data.Fire:] {
		names = append(names, "status-icon/"+element, "element/"+element)
	}
	for _, reaction := range rules.Reactions {
		names = append(names, "reaction/"+reaction.Look)
	}
	for _, perk := range rules.Perks {
		if perk.Kind == data.Mastery {
			names = append(names, "icon/"+perk.Look)
		}
	}
	for _, name := range names {
		if sprites.Sprite(name) == nil {
			t.Errorf("there is no sprite %s", name)
		}
	}
}

func TestEveryStatusAndPerkLookHasARowAndIsDefinedOnce(t *testing.T) {
	_, rules := loadBuiltIn(t)
	all := map[string]map[string]string{"statuses": {}, "perks": {}, "auto_weapons": {}}
	for kind, fileOf := range all {
		files, _ := fs.Glob(assets.Files(), "looks/"+kind+"*.toml")
		for _, file := range files {
			var decoded struct{ Look map[string]toml.Primitive }
			if _, err := toml.DecodeFS(assets.Files(), file, &decoded); err != nil {
				t.Fatal(err)
			}
			for name := range decoded.Look {
				if fileOf[name] != "" {
					t.Errorf("%s is in both %s and %s", name, fileOf[name], file)
				}
				fileOf[name] = file
			}
		}
	}
	expectUsed(t, all["statuses"], rules.Statuses, func(row data.Status) string { return row.Look })
	expectUsed(t, all["perks"], rules.Perks, func(row data.Perk) string { return row.Look })
}

// useLooks gives the scene the built-in looks and one more file.
func (s *fixture) useLooks(t *testing.T, file, text string) {
	t.Helper()
	files := editedLooks(t, "", "", "")
	files["looks/"+file] = &fstest.MapFile{Data: []byte(text)}
	var err error
	if s.looks, err = loadLooks(files, s.looks.atlas); err != nil {
		t.Fatal(err)
	}
	s.view.World.RunCount++ // looks are resolved once per run
	s.settle()
}

func TestAStatusWithNoLookShowsOnEnemiesAndHeroes(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Rules.Statuses[data.Marked].Look = "unknown"
	w.RunCount++
	w.Enemies = append(w.Enemies[:0], newEnemy(findEnemy(w, (*data.Enemy).IsHorde)))
	for _, list := range []world.Statuses{w.Enemies[0].Statuses(), w.Heroes[0].Statuses()} {
		bare := len(s.settle().vertices())
		if list.Put(newStatus(data.Marked)); len(s.drawFrame(0).vertices()) <= bare {
			t.Errorf("it is invisible in a list of %d", len(list))
		}
	}
}

func TestEveryElementAndWhatStopsAHeroCanBeSeenWithoutColor(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Enemies = append(w.Enemies[:0], newEnemy(findEnemy(w, (*data.Enemy).IsHorde)))
	bare, texels := s.drawFrame(0), map[[2]float32]bool{}
	for element := data.Fire; element <= data.Venom; element++ {
		w.Enemies[0].StatusList[0] = newStatus(element.Status())
		known, bodies := len(texels), s.drawFrame(0).bodies
		for _, v := range bodies {
			texels[[2]float32{v.SrcX, v.SrcY}] = true
		}
		if len(texels) == known {
			t.Errorf("%s has no sprite of its own", data.ElementNames[element])
		}
	}
	for _, id := range []data.StatusID{data.Stunned, data.Silenced, data.Hexed} {
		if w.Heroes[0].StatusList[0] = newStatus(id); len(s.drawFrame(0).marks) <= len(bare.marks) {
			t.Errorf("%s is not on the top layer", w.Rules.Statuses[id].Key)
		}
	}
}

func TestAStatusShowsItsStacksAndTheHighestPriorityTints(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	s.useLooks(t, "statuses_test.toml", `
look.marked = { full = 4, tint = "red", priority = 2, hero = [{ draw = "circling", count = 8, stacked = { count = 1 } }] }
look.slowed = { tint = "blue", priority = 1 }`)
	bare := len(s.drawFrame(0).friendly)
	for stacks := int32(1); stacks <= 5; stacks++ {
		w.Heroes[0].StatusList[0] = world.Status{ID: data.Marked, Amount: fixed.FromInt(stacks), Remaining: fixed.Minute}
		if sprites := (len(s.drawFrame(0).friendly) - bare) / 4; sprites != 2*int(min(stacks, 4)) {
			t.Errorf("%d stacks draw %d sprites", stacks, sprites)
		}
	}
	w.Enemies = append(w.Enemies[:0], newEnemy(findEnemy(w, func(e *data.Enemy) bool { return e.IsHorde() && e.XP > fixed.One })))
	for _, order := range [][2]data.StatusID{{data.Marked, data.Slowed}, {data.Slowed, data.Marked}} {
		w.Enemies[0].StatusList[0], w.Enemies[0].StatusList[1] = newStatus(order[0]), newStatus(order[1])
		if bodies := s.drawFrame(0).bodies; !hasColor(bodies, paint.Red) || hasColor(bodies, paint.Blue) {
			t.Errorf("statuses %v have the wrong tint", order)
		}
	}
}

func TestOnlySomeOfACrowdShowAStatus(t *testing.T) {
	const horde, crowd = 400, 20
	s := newFixture(t)
	w := s.view.World
	s.useLooks(t, "statuses_test.toml", `look.marked = { crowd = 20, enemy = [{ draw = "sprite", layer = "marks" }] }`)
	bare := len(s.drawFrame(0).marks)
	for w.Enemies = w.Enemies[:0]; len(w.Enemies) < horde; {
		e := newEnemy(findEnemy(w, (*data.Enemy).IsHorde))
		e.ID, e.Pos.X, e.StatusList[0] = world.ID(100+len(w.Enemies)), 400*fixed.One, newStatus(data.Marked)
		w.Enemies = append(w.Enemies, e)
	}
	if shown := (len(s.settle().marks) - bare) / 4; shown < crowd/2 || shown > 2*crowd {
		t.Errorf("%d of %d show it, want about %d", shown, horde, crowd)
	}
}

func TestAPerkDrawsItsAuraAndOnlyOneIconAtATime(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Rules.Perks[0].Look, w.Rules.Perks[1].Look = "test-aura", "unknown"
	s.useLooks(t, "perks_test.toml", `look.test-aura = { color = "ghost", aura = [{ draw = "ring" }] }`)
	w.Heroes[0].Perks[0] = world.Perk{ID: 0, Level: 1}
	bare := s.drawFrame(0)
	if !hasColor(bare.friendly, paint.Ghost) {
		t.Error("the aura is invisible")
	}
	if len(s.drawFrame(0, world.EventKey{Kind: world.PerkTriggered, Seat: 1}).marks) != len(bare.marks) {
		t.Error("a teammate's perk shows its icon")
	}
	one := len(s.drawFrame(0, world.EventKey{Kind: world.PerkTriggered}).marks)
	if two := len(s.drawFrame(0, world.EventKey{Kind: world.PerkTriggered, Perk: 1}).marks); one <= len(bare.marks) || two != one {
		t.Errorf("the marks have %d vertices with no trigger, %d with one and %d with two", len(bare.marks), one, two)
	}
}

func TestAFrameWithEveryStatusPerkAndABondDoesNotAllocate(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	for id := range data.StatusID(len(w.Rules.Statuses)) {
		e := newEnemy(findEnemy(w, (*data.Enemy).IsHorde))
		e.StatusList[0] = newStatus(id)
		w.Enemies = append(w.Enemies, e)
		w.Heroes[id%2].Statuses().Put(newStatus(id))
	}
	for i := range w.Heroes[0].Perks {
		w.Heroes[0].Perks[i] = world.Perk{ID: data.PerkID(i * len(w.Rules.Perks) / data.PerkSlots), Level: 1}
	}
	w.Run.Pair(0, 1).IsBonded = true
	s.settle()
	draw := func() {
		s.startStateEffects()
		s.state.entities.Draw(s.context, s.ground.DrawBehind)
		s.state.entities.DrawHeroOverlays(s.context)
		s.state.bonds.Draw(s.context)
	}
	for range 10 { // grows the vertex buffers
		draw()
	}
	s.context.Present(s.screen)
	if allocations := testing.AllocsPerRun(5, draw); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}
