package cli

import (
	"runtime"
	"slices"
	"testing"

	"altair/game/world"
	"altair/net/live"
	"altair/ui"
	"altair/ui/internal/save"
)

func awaitSeat(game *live.Game, index int) world.SeatID {
	for ; ; runtime.Gosched() {
		status := game.Status()
		if seat, seated := status.Seat(index); seated {
			return seat
		}
	}
}

func freePlayerNumbers(l *launcher) (numbers []int) {
	for _, saved := range l.FreePlayers() {
		numbers = append(numbers, saved.Number)
	}
	return numbers
}

func TestEachCouchPlayerIsASavedPlayerOfTheirOwn(t *testing.T) {
	folder := save.Folder(t.TempDir())
	l := newTestLauncher(t, folder)
	defer l.leaveAll()
	name, class := l.nameAndClass()
	game := l.Play(name, class, 0)
	awaitSeat(game, 0)

	second, index, err := l.AddPlayer(game, ui.FirstFree)
	if err != nil {
		t.Fatal(err)
	}
	seat := awaitSeat(game, index)
	if _, _, err := l.AddPlayer(game, second.Number()); err == nil || !slices.Equal(freePlayerNumbers(l), []int{3}) {
		t.Errorf("adding them again gave %v, and %v are free", err, freePlayerNumbers(l))
	}
	const coins = 7
	game.WithConfirmedWorld(func(w *world.World) {
		if w.Heroes[seat].Earnings.Collected = coins; w.Seats[seat].Name != second.Name(folder.SettingsFile().Load()) {
			t.Errorf("the seat is %s's", w.Seats[seat].Name)
		}
	})
	game.RemovePlayer(index)
	for !slices.Contains(freePlayerNumbers(l), second.Number()) {
		runtime.Gosched()
	}
	if saved := l.FreePlayers()[0]; saved.Coins < coins || l.player.Progress().Coins >= coins {
		t.Errorf("they saved %+v, and the first player has %d coins", saved, l.player.Progress().Coins)
	}
}
