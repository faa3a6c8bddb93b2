// Serves a solution's function, which the generated wrapperCallee returns.
package main

// The aliases keep these names clear of the solution's own.
import (
	wrapperBufio "bufio"
	wrapperFmt "fmt"
	wrapperOs "os"
	wrapperReflect "reflect"
	wrapperRuntime "runtime"
	wrapperStrings "strings"
)

func main() {
	channel := wrapperOs.NewFile(3, "channel")
	rows := wrapperBufio.NewReader(channel)
	signature := wrapperReflect.TypeOf(wrapperCallee())
	count, rowAt := signature.NumIn(), 0
	if count == 2 && wrapperLengthAt == 0 {
		rowAt = 1
	}
	takesLength := count == 2 && wrapperLengthAt >= 0 && wrapperIsInteger(signature.In(1-rowAt))
	if (count != 1 && !takesLength) || !wrapperIsRow(signature.In(rowAt)) {
		wrapperFmt.Fprintln(channel, "unfit")
		return
	}
	wrapperFmt.Fprintln(channel, "ready", signature.In(rowAt).Elem().Bits())

	defer wrapperReport()
	for {
		var length int
		if _, err := wrapperFmt.Fscan(rows, &length); err != nil {
			return
		}
		row := wrapperReflect.MakeSlice(signature.In(rowAt), length, length)
		for k := 0; k < length; k++ {
			wrapperFmt.Fscan(rows, row.Index(k).Addr().Interface())
		}
		arguments := make([]wrapperReflect.Value, count)
		arguments[rowAt] = row
		if takesLength {
			arguments[1-rowAt] = wrapperReflect.ValueOf(length).Convert(signature.In(1 - rowAt))
		}
		var answers []interface{}
		for _, answer := range wrapperReflect.ValueOf(wrapperCallee()).Call(arguments) {
			answers = append(answers, answer.Interface())
		}
		wrapperFmt.Fprintln(channel, answers...)
	}
}

func wrapperIsRow(row wrapperReflect.Type) bool {
	return row.Kind() == wrapperReflect.Slice && wrapperIsInteger(row.Elem())
}

func wrapperIsInteger(value wrapperReflect.Type) bool {
	return value.Kind() >= wrapperReflect.Int && value.Kind() <= wrapperReflect.Int64
}

// Prints a panic with the solution's innermost frames, and none of ours.
func wrapperReport() {
	failure := recover()
	if failure == nil {
		return
	}
	wrapperFmt.Fprintln(wrapperOs.Stderr, "panic:", failure)
	for depth := 0; depth < 8; depth++ {
		if _, file, line, _ := wrapperRuntime.Caller(depth); wrapperStrings.HasSuffix(file, "/solution.go") {
			wrapperFmt.Fprintf(wrapperOs.Stderr, "  at solution.go:%d\n", line)
		}
	}
	wrapperOs.Exit(1)
}
