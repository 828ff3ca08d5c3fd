package archive

import (
	"fmt"
	"os"
	"testing"

	"altair/game/history"
	"altair/game/profile"
)

// historyOf is a folder of so many runs, five to a night and a night to a day.
func historyOf(b *testing.B, runs int) string {
	const perNight = 5
	s, w := shelf{dir: b.TempDir()}, finished(60)
	var volumes []volume
	for day := range runs / perNight {
		var n history.Night
		for i := range perNight {
			var sitting history.Sitting
			sitting.Take(0, w, me, friday.AddDate(0, 0, day-runs).Unix())
			run := sitting.Night().Runs[0]
			run.ID = profile.IDOf(uint64(day), uint64(i))
			n.Put(run)
		}
		volumes = append(volumes, volume{Night: n, name: nameFor(&n.Runs[0])})
		text, err := nightFormat.Encode(n)
		must(b, err)
		must(b, os.WriteFile(s.nightPath(volumes[day].name), text, 0o600))
	}
	must(b, indexFormat.Save(s.indexPath(), indexOf(volumes)))
	return s.dir
}

func BenchmarkHistory(b *testing.B) {
	for _, runs := range []int{10, 10_000} {
		dir := historyOf(b, runs)
		b.Run(fmt.Sprint("open/", runs), func(b *testing.B) {
			for b.Loop() {
				Open(dir).Close()
			}
		})
		b.Run(fmt.Sprint("read/", runs), func(b *testing.B) {
			for b.Loop() {
				_, err := Read(b.Context(), dir, nil)
				must(b, err)
			}
		})
		b.Run(fmt.Sprint("file/", runs), func(b *testing.B) {
			w := playing(1)
			for b.Loop() {
				w.Run.Clock += 60
				launch(dir, 1<<40, w, friday)
			}
		})
	}
}
