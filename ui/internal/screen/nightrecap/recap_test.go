package nightrecap

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/profile"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save/historystore"
)

func newTestFactory(t *testing.T) Factory {
	t.Helper()
	return Factory{Context: menutest.NewContext(t), Rules: data.BuiltIn()}
}

// busyNight earns every award if it has two players, and has a class that the rules lack.
func busyNight(players, runs int) (n history.Night) {
	for r := range runs {
		run := history.Run{ID: profile.RunID(fmt.Sprint(r)), Outcome: history.Wiped, Seconds: 900, Paid: true}
		run.Records = []history.Record{{Class: fmt.Sprint("gone-", r), Category: "kills", Value: 2, Previous: 1}}
		for p := range int32(players) {
			run.Players = append(run.Players, history.PlayerResult{
				Player: history.PlayerID(fmt.Sprint(p)), Name: strings.Repeat("夜", 16), IsLocal: p == 0, Seat: uint8(p), Class: "knight",
				AliveSeconds: 600 + 99*p, Damage: int64(1e8 + p), Coins: 900 + p,
				Rescues: 99 * p, Healing: 9999 * p, Downs: 99 * p, ClosestCall: 900 + p,
			})
		}
		if r%2 == 1 {
			run.Kind, run.Outcome, run.Mode = history.Teams, history.Finished, "gone"
			for p := range int32(players) {
				player := &run.Players[p]
				player.Team, player.Betrayals, player.KillsBySeat = uint8(p%2), 99*p, []int32{99 * p, 999}
			}
		}
		n.Runs = append(n.Runs, run)
	}
	return n
}

// layOut gives a new screen its first update, as the menu stack does.
func layOut[S menu.Screen](s S) S {
	s.Update(&input.State{})
	return s
}

func press(target menu.Screen, act action.Action) bool {
	defer target.Draw()
	return menutest.Press(target, act)
}

func TestEveryPlayerFitsAndEveryRunCanBeReached(t *testing.T) {
	factory := newTestFactory(t)
	for players := 1; players <= data.MaxSeats; players++ {
		for _, runs := range []int{1, 30} {
			r := layOut(factory.newRecap(msg.New(FinalTitle), busyNight(players, runs)))
			_, l := r.layOutScreen()
			if l.party.Dy() < panelHeight(players*textRowHeight) || !l.runs.Union(l.records).In(factory.PageBounds()) {
				t.Errorf("%d players and %d runs are laid out as %v", players, runs, l)
			}
			if press(r, action.Up); r.list.RowBox(runs - 1).Empty() {
				t.Errorf("the last of %d runs is out of view", runs)
			}
		}
	}
}

func TestEveryAwardHasItsIcon(t *testing.T) {
	factory, n := newTestFactory(t), busyNight(data.MaxSeats, 30)
	awards := n.Awards()
	if len(awards) < 10 {
		t.Fatalf("the night earned only %v", awards)
	}
	for _, award := range awards {
		if factory.Canvas.SpriteSize("icon/"+award.Icon) == (image.Point{}) {
			t.Errorf("%s has no icon", award.Title)
		}
	}
}

func TestPagingShowsEveryAward(t *testing.T) {
	r, seen := layOut(newTestFactory(t).newRecap(msg.New(FinalTitle), busyNight(data.MaxSeats, 2))), map[msg.ID]bool{}
	r.form.Focus = r.buttonCount - 1
	for range 2 {
		for _, award := range r.shownAwards {
			seen[award.Title] = true
		}
		menutest.Press(r, action.Accept)
		r.Update(&input.State{})
	}
	if len(seen) != len(r.awards) || len(seen) <= awardsPerPage {
		t.Errorf("of %d awards, these were shown: %v", len(r.awards), seen)
	}
}

func TestAPictureIsSavedAtTheReturnedPath(t *testing.T) {
	path, err := savePicture(image.NewRGBA(image.Rect(0, 0, 4, 3)), filepath.Join(t.TempDir(), "夜 pictures"), 0)
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if config, err := png.DecodeConfig(file); err != nil || config.Width != 4 {
		t.Errorf("the file holds %+v, %v", config, err)
	}
}

func waitForTasks(h *historyScreen) {
	for h.isTransferring() || h.loadTask.Busy() {
		runtime.Gosched()
		h.Update(&input.State{})
	}
}

func TestAnImportNeedsConfirmationAndItsNightsOpen(t *testing.T) {
	store := historystore.Open(t.TempDir())
	defer store.Close()
	var opened menu.Screen
	var imports int
	factory := newTestFactory(t)
	factory.Open = func(s menu.Screen) { opened = s }
	h := factory.NewHistory(HistoryConfig{Archive: store, Import: func(string) error {
		return store.Import(historystore.Archive{Nights: []history.Night{busyNight(3, 2)}})
	}, OnImported: func() { imports++ }}).(*historyScreen)
	waitForTasks(h)
	press(h, action.Down)
	waitForTasks(h)
	press(h, action.Down)
	if press(h, action.Accept); h.isTransferring() || !h.confirmingImport || h.banner.Text == "" {
		t.Fatalf("one press gave %q", h.banner.Text)
	}
	press(h, action.Accept)
	waitForTasks(h)
	if imports != 1 {
		t.Errorf("OnImported ran %d times", imports)
	}
	for tab, want := range []int{1, 1, 2} {
		if got := h.pages[tab].rowCount; got != want {
			t.Errorf("%s has %d rows, want %d", h.tabs.Labels[tab], got, want)
		}
		press(h, action.NextTab)
	}
	if press(h, action.Accept); opened == nil || opened.Name() != "recap" {
		t.Errorf("the night opened %v", opened)
	}
	if press(h, action.Back) {
		t.Error("the history did not close")
	}
}

func TestAFailedImportIsReported(t *testing.T) {
	store := historystore.Open(t.TempDir())
	defer store.Close()
	h := newTestFactory(t).NewHistory(HistoryConfig{
		Archive: store, Import: func(string) error { return os.ErrNotExist }, OnImported: func() { t.Error("OnImported ran") },
	}).(*historyScreen)
	waitForTasks(h)
	menutest.Press(h, action.Up, action.Accept, action.Accept)
	if waitForTasks(h); h.banner != resultBanner("", os.ErrNotExist) {
		t.Errorf("the banner is %+v", h.banner)
	}
}
