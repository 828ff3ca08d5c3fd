package output

import "altair/game/world"

// StageEvent is an objective or a shrine that appeared in a run.
type StageEvent struct {
	ID   string  `json:"id"`
	At   seconds `json:"at_s"`
	Done bool    `json:"done"`
}

func newStageEvents(w *world.World) []StageEvent {
	list, events := []StageEvent{}, &w.Run.StageEvents
	for number := events.FirstRecorded(); number < events.Count; number++ {
		record := events.Record(number)
		list = append(list, StageEvent{w.Rules.StageEvents[record.Kind].Key, seconds(record.At), record.Done})
	}
	return list
}
