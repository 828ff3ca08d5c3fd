package backdrop

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
)

func TestTheHeroesBehindTheMenusKeepToTheirPosts(t *testing.T) {
	stage, _ := data.BuiltIn().FindMap("cathedral") // it has the most walls
	f, err := newFight(data.BuiltIn(), stage, 1)
	if err != nil {
		t.Fatal(err)
	}
	var strayed [len(posts)]fixed.Ticks
	for !f.isOver() {
		f.step()
		for seat, post := range posts {
			if !f.World.Heroes[seat].Pos.IsWithin(f.center.Add(post), 3*recallDistance) {
				strayed[seat]++
			}
		}
	}
	// A leap, a hit or the way round a wall may take one away for a moment.
	if slices.Max(strayed[:]) > fightDuration/10 {
		t.Errorf("the heroes were away for %v ticks", strayed)
	}
	if clock := f.World.Run.Clock; clock < fightStart+fightDuration {
		t.Errorf("the fight ended at %v", clock)
	}
}

func TestEachStagesPictureHasSeveralOfItsOwnEnemiesAroundAHero(t *testing.T) {
	for _, stage := range data.BuiltIn().Stages() {
		w, err := poseStage(data.BuiltIn(), stage)
		if err != nil {
			t.Fatal(err)
		}
		kinds := map[data.EnemyID]bool{}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Pos.IsWithin(w.Heroes[0].Pos, 400*fixed.One) && w.Stage().HasInRoster(w.KindOf(e)) {
				kinds[e.Kind] = true
			}
		}
		if w.Run.Map != stage || len(kinds) < 5 || w.Terrain().IsSolid(terrain.CellOf(w.Heroes[0].Pos)) {
			t.Errorf("%s has %d kinds around a hero at %v", w.Stage().Key, len(kinds), w.Heroes[0].Pos)
		}
	}
}
