// The way through the Unscrambler's lessons.
import { catalogue } from "../catalogue.ts";
import { tongue } from "../language.ts";
import { freshSeed } from "../lists.ts";
import { attempt } from "../notice.ts";
import { heldCodes } from "../share.ts";
import { deal, goToGame, unscrambler } from "./address.ts";

/** Has a button start the lesson after one, or the first. After the last comes the puzzle that the page holds, or an easy board. */
export function offerLesson(control: HTMLElement, after?: string): void {
    control.onclick = (): void =>
        attempt(async () => {
            const lessons = (await catalogue()).options.lesson?.choices ?? [];
            const next = lessons[lessons.findIndex(({ value }) => value === after) + 1];
            if (!next && heldCodes.length) return goToGame("play");
            await deal(
                control,
                unscrambler(
                    next
                        ? { lesson: next.value }
                        : { language: tongue, difficulty: "easy", seed: freshSeed() },
                ),
            );
        });
}
