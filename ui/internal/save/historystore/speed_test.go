package historystore

import (
	"fmt"
	"os"
	"testing"

	"altair/game/history"
	"altair/game/profile"
)

// makeHistoryDir creates a history with the given number of runs: five per night, and one night per day.
func makeHistoryDir(b *testing.B, runs int) string {
	const perNight = 5
	s, w := historyDir{path: b.TempDir()}, finishedWorld(60)
	var files []nightFile
	for day := range runs / perNight {
		var n history.Night
		for i := range perNight {
			var sessionRuns history.SessionLog
			sessionRuns.CopyFrom(0, w, me, friday.AddDate(0, 0, day-runs).Unix())
			run := sessionRuns.CurrentNight().Runs[0]
			run.ID = profile.NewRunID(uint64(day), uint64(i))
			n.PutRun(run)
		}
		files = append(files, nightFile{Night: n, name: nightFileName(&n.Runs[0])})
		text, err := nightFormat.Encode(n)
		must(b, err)
		must(b, os.WriteFile(s.nightPath(files[day].name), text, 0o600))
	}
	must(b, indexFormat.Save(s.indexPath(), buildIndex(files)))
	return s.path
}

func BenchmarkHistory(b *testing.B) {
	for _, runs := range []int{10, 10_000} {
		dir := makeHistoryDir(b, runs)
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
			w := runningWorld(1)
			for b.Loop() {
				w.Run.Clock += 60
				recordOnce(dir, 1<<40, w, friday)
			}
		})
	}
}
