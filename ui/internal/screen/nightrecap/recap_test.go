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
	"altair/game/history"
	"altair/game/profile"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save/archive"
	"altair/ui/internal/widget"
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
				AliveSeconds: 600 + 99*p, Damage: int64(1e8 + p), Coins: 900 + p, Rescues: 99 * p, Healing: 9999 * p, Downs: 99 * p, ClosestCall: 900 + p,
			})
		}
		if r%2 == 1 {
			run.Kind, run.Outcome, run.Mode = history.Teams, history.Finished, "gone"
			for p := range int32(players) {
				line := &run.Players[p]
				line.Team, line.Betrayals, line.KillsBySeat = uint8(p%2), 99*p, []int32{99 * p, 999}
			}
		}
		n.Runs = append(n.Runs, run)
	}
	return n
}

func press(target menu.Screen, action input.Action) bool {
	defer target.Draw()
	return menutest.Press(target, action)
}

func TestEveryPlayerFitsAndEveryRunCanBeReached(t *testing.T) {
	factory := newTestFactory(t)
	for players := 1; players <= data.MaxSeats; players++ {
		for _, runs := range []int{1, 30} {
			r := factory.newRecap("A night", busyNight(players, runs))
			_, l := r.layoutScreen()
			if room := l.party.Dy() - 2*panelInset - headingHeight; room < players*minPlayerHeight || !l.runs.Union(l.records).In(factory.PageBounds()) {
				t.Errorf("%d players and %d runs are laid out as %v", players, runs, l)
			}
			if press(r, input.Up); r.list.RowBox(runs - 1).Empty() {
				t.Errorf("the last of %d runs is out of view", runs)
			}
		}
	}
}

func TestEveryAwardHasItsIconAndFitsItsCard(t *testing.T) {
	factory, n := newTestFactory(t), busyNight(data.MaxSeats, 30)
	awards := n.Awards()
	if len(awards) < 10 {
		t.Fatalf("the night earned only %v", awards)
	}
	width := canvas.Column(factory.PageBounds(), 0, awardColumns, menu.PanelGap).Dx() - 2*awardBorder - awardIconSize - widget.Gap
	for _, award := range awards {
		if factory.Canvas.SpriteSize("icon/"+award.Icon) == (image.Point{}) {
			t.Errorf("%s has no icon", award.Title)
		}
		if factory.Canvas.ParagraphHeight(canvas.Body, width, award.Description) > 2*canvas.LineHeight {
			t.Errorf("%q takes more than two lines", award.Description)
		}
	}
}

func TestPagingShowsEveryAward(t *testing.T) {
	r, seen := newTestFactory(t).newRecap("A night", busyNight(data.MaxSeats, 2)), map[string]bool{}
	r.form.Focus = r.buttonCount - 1
	for range 2 {
		for _, award := range r.visiblePoster().awards {
			seen[award.Title] = true
		}
		press(r, input.Accept)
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
	for h.runningTask.Busy() || h.loadTask.Busy() {
		runtime.Gosched()
		h.Update(&input.State{})
	}
}

func TestAnImportNeedsConfirmationAndItsNightsOpen(t *testing.T) {
	book := archive.Open(t.TempDir())
	defer book.Close()
	var opened menu.Screen
	factory := newTestFactory(t)
	factory.Open = func(s menu.Screen) { opened = s }
	h := factory.NewHistory(HistoryConfig{Archive: book, Import: func(string) error {
		return book.Import(archive.Archive{Nights: []history.Night{busyNight(3, 2)}})
	}}).(*historyScreen)
	fileTask := h.Tasks[1]
	waitForTasks(h)
	press(h, input.Down)
	waitForTasks(h)
	press(h, input.Down)
	if press(h, input.Accept); h.runningTask.Busy() || h.banner.Text != fileTask.Warning {
		t.Fatalf("one press gave %q", h.banner.Text)
	}
	press(h, input.Accept)
	waitForTasks(h)
	for tab, want := range []int{1, len(h.Rules.Classes), 2} {
		if got := h.pages[tab].rowCount; got != want {
			t.Errorf("%s has %d rows, want %d", h.tabs.Labels[tab], got, want)
		}
		press(h, input.NextTab)
	}
	if press(h, input.Accept); opened == nil || opened.Name() != "recap" {
		t.Errorf("the night opened %v", opened)
	}
	if press(h, input.Back) {
		t.Error("the history did not close")
	}
}
