package stagepicker

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

// newScreen is the picker of a player who has opened the first two stages.
func newScreen(ctx *menu.Context, rules *data.Rules) *screen {
	lobby := &lobbyoption.Lobby{Rules: rules, Settings: world.DefaultSettings(rules, 0), StageLocks: map[data.MapID]profile.UnlockGoal{}}
	progress := profile.Progress{StageSeconds: map[string]int32{"moor": 1380, "fen": 599}}
	for _, id := range rules.Stages()[2:] {
		lobby.StageLocks[id] = progress.StageGoal(rules, &rules.Maps[id])
	}
	s := New(ctx, Config{Lobby: lobby, Progress: progress, OnPick: func(id data.MapID) { lobby.Settings.Map = id }}).(*screen)
	s.Update(&input.State{})
	return s
}

func TestAnOpenStageIsPickedByKeyOrClickAndALockedOneIsRefused(t *testing.T) {
	s := newScreen(menutest.NewContext(t), data.BuiltIn())
	if !menutest.Press(s, action.Down, action.Down, action.Accept) || !errors.Is(s.refusal, msg.ID("stage.is_locked")) || s.Settings.Map != s.stages[0] {
		t.Errorf("a locked stage gave %v, and map %d", s.refusal, s.Settings.Map)
	}
	if menutest.Press(s, action.Up, action.Accept) || s.Settings.Map != s.stages[1] {
		t.Errorf("the keys picked map %d", s.Settings.Map)
	}
	if menutest.Click(s, s.list.RowBox(0)) || s.Settings.Map != s.stages[0] {
		t.Errorf("a click picked map %d", s.Settings.Map)
	}
	if s.Settings.Invulnerable = true; menutest.Click(s, s.list.RowBox(2)) || s.Settings.Map != s.stages[2] {
		t.Errorf("practice picked map %d", s.Settings.Map)
	}
}

func TestAGuestCanLookButNotPickAndANewLeaderMayKeepALockedStage(t *testing.T) {
	s, isLeader := newScreen(menutest.NewContext(t), data.BuiltIn()), false
	s.IsLeader, s.Settings.Map = func() bool { return isLeader }, s.stages[2]
	if !menutest.Press(s, action.Accept) || s.Settings.Map != s.stages[2] {
		t.Error("a guest picked a stage")
	}
	if isLeader = true; menutest.Click(s, s.list.RowBox(2)) {
		t.Errorf("the new leader was told %v", s.refusal)
	}
}

func TestThePickerClosesIfTheLeaderChoosesAWalledGameType(t *testing.T) {
	s := newScreen(menutest.NewContext(t), data.BuiltIn())
	slayer, _ := s.Rules.FindMode("slayer")
	if s.Settings = world.DefaultSettings(s.Rules, slayer); s.Update(&input.State{}) {
		t.Error("it stayed open")
	}
}

func TestAModsStagesScrollIntoView(t *testing.T) {
	var maps string
	for i := range 5 {
		maps += fmt.Sprintf("[field-%d]\nname = 'Field %[1]d'\nedge = 5000\nrank = 9\n", i)
	}
	rules, err := data.Load([]data.File{{Name: "maps.toml", Text: maps}})
	if err != nil {
		t.Fatal(err)
	}
	s := newScreen(menutest.NewContext(t), rules)
	menutest.Press(s, action.Up, action.Up)
	if text := menutest.DrawnText(s.Canvas, s.Draw); !slices.Contains(text, "Field 3") || slices.Contains(text, rules.Maps[s.stages[0]].Name) {
		t.Errorf("the screen reads %q", text)
	}
}

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s := newScreen(ctx, data.BuiltIn())
		for _, isLeader := range []bool{true, false} {
			s.IsLeader = func() bool { return isLeader }
			for i, id := range s.stages {
				if s.Rules.Maps[id].TerrainHint == "" {
					t.Errorf("%s has no terrain_hint", s.Rules.Maps[id].Key)
				}
				s.form.Focus = i
				menutest.Press(s, action.Left)
				menutest.CheckText(t, ctx.Canvas, s.Draw)
				menutest.Press(s, action.Accept)
				menutest.CheckText(t, ctx.Canvas, s.Draw)
			}
		}
	})
}
