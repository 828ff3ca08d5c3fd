package savedruns

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/savedrun"
	"altair/ui/internal/action"
	"altair/ui/internal/client"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save/runstore"
	"altair/ui/internal/screen/screentest"
)

type fakeStore struct {
	runs      []runstore.Entry
	loadErr   error
	continued []client.ContinueOptions
}

// newFakeStore has runs of 8, 4, 2 and 1 players, and more than fit on the screen.
func newFakeStore() *fakeStore {
	rules, f := data.BuiltIn(), &fakeStore{}
	for i, players := range []int{8, 4, 2, 1, 1} {
		run := runstore.Entry{IsOnline: players > 2, SavedAt: time.Now().AddDate(0, 0, -i*i)}
		run.Summary = savedrun.Summary{
			Run: profile.NewRunID(1, uint64(i)), Mode: rules.Modes[i].Key, Map: rules.Maps[len(rules.Maps)-1-i].Key,
			Tier: rules.Tiers[len(rules.Tiers)-1].Key, Seconds: 22*60 + 22,
		}
		for seat := range players {
			run.Players = append(run.Players, savedrun.Player{Name: "Ann", Class: rules.Classes[seat+i].Key, Level: 100, IsDead: seat == 1})
		}
		f.runs = append(f.runs, run)
	}
	return f
}

func (f *fakeStore) SavedRuns() []runstore.Entry { return slices.Clone(f.runs) }

func (f *fakeStore) LoadSavedRun(id profile.RunID) (client.SavedRun, error) {
	i := slices.IndexFunc(f.runs, func(e runstore.Entry) bool { return e.Run == id })
	return client.SavedRun{Run: runstore.Run{Entry: f.runs[i]}}, f.loadErr
}

func (f *fakeStore) Continue(_ client.SavedRun, how client.ContinueOptions) error {
	f.continued = append(f.continued, how)
	return nil
}

func (f *fakeStore) DiscardSavedRun(id profile.RunID) {
	f.runs = slices.DeleteFunc(f.runs, func(e runstore.Entry) bool { return e.Run == id })
}

func open(ctx *menu.Context, store *fakeStore) *screen {
	s := New(ctx, data.BuiltIn(), store).(*screen)
	s.Update(&input.State{})
	return s
}

func pressAndLoad(s *screen, actions ...action.Action) {
	for menutest.Press(s, actions...); s.loading.Busy(); s.Update(&input.State{}) {
		runtime.Gosched()
	}
}

func TestARunIsContinuedOnlineOnlyIfItWasPlayedOnline(t *testing.T) {
	store := newFakeStore()
	s := open(menutest.NewContext(t), store)
	pressAndLoad(s, action.Accept)
	pressAndLoad(s, action.Down, action.Down, action.Accept)
	if want := []client.ContinueOptions{{Online: true}, {}}; !slices.Equal(store.continued, want) {
		t.Errorf("got %+v", store.continued)
	}
}

func TestDiscardingAsksFirst(t *testing.T) {
	ctx, store := menutest.NewContext(t), newFakeStore()
	var question menu.Screen
	ctx.Open = func(opened menu.Screen) { question = opened }
	s, second := open(ctx, store), store.runs[1].Run
	menutest.Click(s, s.dialog.ButtonRect(0, 2))
	if menutest.Press(s, action.Down, action.Accept); len(store.runs) != 5 || len(store.continued) != 0 {
		t.Fatalf("%d runs are left before the answer", len(store.runs))
	}
	question.Update(&input.State{})
	if menutest.Press(question, action.Right, action.Accept); len(store.runs) != 4 || store.runs[1].Run == second {
		t.Errorf("left: %+v", store.runs)
	}
}

func TestLastNightIsYesterday(t *testing.T) {
	now := time.Date(2027, 1, 5, 0, 30, 0, 0, time.UTC)
	for ago, want := range map[time.Duration]string{
		-time.Hour: "Today, 01:30", time.Minute: "Today, 00:29", time.Hour: "Yesterday, 23:30", 25 * time.Hour: "2 days ago",
	} {
		if got := formatWhen(now.Add(-ago), now); got != want {
			t.Errorf("%v ago is %q", ago, got)
		}
	}
}

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		store := newFakeStore()
		s := open(ctx, store)
		check := func(s menu.Screen) {
			t.Helper()
			s.Update(&input.State{})
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		store.loadErr = msg.New("saved_run.set_aside", msg.New("store.damaged", msg.ID("saved_run.missing_content")))
		pressAndLoad(s, action.Accept)
		for range store.runs {
			check(s)
			menutest.Press(s, action.Down)
		}
		check(s)
		menutest.Press(s, action.Accept)
		check(s)
		ctx.Open = check
		menutest.Press(s, action.Accept)
	})
}

func TestASavedGameTypeGoesByItsOwnName(t *testing.T) {
	store := newFakeStore()
	run := store.runs[0]
	run.Title = "Friday Brawl"
	if got := open(menutest.NewContext(t), store).details(&run); got[0] != run.Title {
		t.Errorf("got %q", got)
	}
}
