// Turns a card's record into the context for `core/card`, for the user who is looking.
import { actionName } from "../actions/action";
import { stakesLines } from "../conditions/stakes";
import type { CardContent, Offer } from "../content/card-content";
import { type DieView, dieView, type Mark } from "../content/die";
import { actionWithId } from "../games/registry";
import { formatList, percent } from "../text/format";
import { localize } from "../text/localize";
import { textShownTo } from "../visibility/stored-text";
import { canSee } from "../visibility/visibility";
import { findActor } from "../world/lookup";
import { publicImage } from "../world/tokens";
import type { Viewer } from "../world/world";
import { canSeeStep, isAbout, isPrivate, mayAnswer, mayReveal, mayTakeUp, mayUndo, seesOnlyOwnRows } from "./audience";
import { changeChips, type Chip, missedNames } from "./changes-view";
import { foldOf } from "./folding";
import { answeredTogether, lapseFor } from "./lapses";
import { placesLeft } from "./offers";
import { type CardRecord, childrenOf, inOwnWords, isHeld, type Step, stepAt } from "./record";
import { overrulableSteps } from "./rulings";
import { contentFor, promptFor } from "./step-content";

export interface StepView extends Partial<Omit<CardContent, "offers" | "harm" | "unseen">> {
  id: number;
  isFollowUp: boolean;
  isFolded?: boolean;
  /** Whose row it is, unless that is whoever heads the card. */
  name?: string;
  actor?: string;
  isEmpty?: boolean;
  offers?: (Offer & { index: number })[];
  chips?: Chip[];
  /** What is at stake, and the conditions that counted. */
  notes?: string[];
  warnings?: string[];
  status?: string;
  overruled?: string;
  isOpen?: boolean;
  action?: string;
  answers?: { label: string; odds?: string }[];
  canSkip?: boolean;
  canAmend?: boolean;
}

export interface CardView extends Pick<CardContent, "title" | "img" | "tags" | "about"> {
  steps: StepView[];
  privacy?: string;
  undone?: string;
  missed?: string;
  canUndo?: boolean;
  canOverrule?: boolean;
  canReveal?: boolean;
  isBlind?: boolean;
  canRollForNpcs?: boolean;
  answerAll?: string;
  /** What stands for the rows that are folded away. */
  folded?: string;
}

export function cardView(viewer: Viewer, record: CardRecord): CardView {
  if (seesOnlyOwnRows(viewer, record)) return ownRowsView(viewer, record);
  const { world, user } = viewer;
  const [opening] = record.steps;
  const { title, img, tags, about } = contentFor(viewer, opening);
  const actor = findActor(world, opening.actor);
  const stands = !record.undoneBy;
  const missed = missedNames(viewer, record);
  const steps = stepViews(viewer, record, (step) => canSeeStep(viewer, step));
  const fold = foldOf(
    viewer,
    record,
    steps.filter((step) => step.actor),
  );

  return {
    title,
    img: img ?? (actor ? publicImage(world, actor) : undefined),
    tags,
    about,
    privacy: privacyNote(record),
    steps: fold ? steps.map((step) => ({ ...step, isFolded: fold.ids.has(step.id) })) : steps,
    undone: !stands && record.plan.length === 0 ? localize("card.undoneBy", { name: record.undoneBy }) : undefined,
    missed: missed.length > 0 ? localize("card.missed", { names: formatList(missed) }) : undefined,
    canUndo: stands && mayUndo(user, record),
    canOverrule: stands && user.isGM && overrulableSteps(record).length > 0,
    canReveal: stands && mayReveal(user, record),
    isBlind: record.mode === "blind",
    ...answerAllView(viewer, record),
    folded: fold?.summary,
  };
}

function answerAllView(viewer: Viewer, record: CardRecord): Pick<CardView, "canRollForNpcs" | "answerAll"> {
  const { isGM } = viewer.user;
  return {
    canRollForNpcs: !record.undoneBy && answeredTogether(viewer, record).length > (isGM ? 1 : 2),
    answerAll: localize(isGM ? "card.rollForNpcs" : "card.answerAll"),
  };
}

function privacyNote(record: CardRecord): string | undefined {
  if (!isPrivate(record)) return undefined;
  const kind = record.secret && record.mode !== "blind" ? "secret" : record.mode;
  return localize(`card.modes.${kind}`, { name: record.steps[0].name });
}

function ownRowsView(viewer: Viewer, record: CardRecord): CardView {
  return {
    title: localize("card.veiled"),
    steps: stepViews(viewer, record, (step) => isAbout(viewer.world, viewer.user, step)),
    undone: record.undoneBy ? localize("card.withdrawn") : undefined,
    ...answerAllView(viewer, record),
  };
}

/** A step and all that still follows from it, each straight after its cause. */
function stepViews(viewer: Viewer, record: CardRecord, isShown: (step: Step) => boolean, id = 0): StepView[] {
  const step = stepAt(record, id);
  if (step.state === "void") return [];
  const following = childrenOf(record, id).flatMap((child) => stepViews(viewer, record, isShown, child));
  if (!isShown(step)) return [...unseenView(viewer, record, id), ...following];

  const isRequest = step.state === "open" || step.state === "skipped";
  const name = step.actor === record.steps[0].actor ? undefined : step.name;
  const view = isRequest ? requestView(viewer, record, step) : outcomeView(viewer, record, step);
  return [{ ...view, id, isFollowUp: id > 0, name, actor: step.actor }, ...following];
}

/** Whoever is up against someone hidden still learns how it came out. */
function unseenView(viewer: Viewer, record: CardRecord, id: number): StepView[] {
  const followsOwnRow = ({ parent }: Step): boolean => {
    const cause = parent === undefined ? undefined : stepAt(record, parent);
    return cause !== undefined && (isAbout(viewer.world, viewer.user, cause) || followsOwnRow(cause));
  };
  const step = stepAt(record, id);
  const unseen = step.concealed && step.state === "applied" && followsOwnRow(step) && contentFor(viewer, step).unseen;
  return unseen ? [{ ...unseen, id, isFollowUp: true }] : [];
}

type StepBody = Omit<StepView, "id" | "isFollowUp">;

function outcomeView(viewer: Viewer, record: CardRecord, step: Step): StepBody {
  const held = step.state === "thrown" && isHeld(record, step);
  const { unseen, ...content } = contentFor(viewer, step);
  const chips = changeChips(viewer, record, step, { costOnly: held });
  if (held && !canSee(viewer, "gm")) return { title: content.title, chips, status: localize("card.hidden") };

  const { rows = [], lines = [], quote = [], dice = thrownDice(step, content.mark) } = content;
  const standing = held || record.undoneBy ? [] : (content.offers ?? []);
  const isOpen = (offer: Offer): boolean => mayTakeUp(viewer, offer) && placesLeft(record, step, offer) > 0;
  const offers = standing.flatMap((offer, index) => (isOpen(offer) ? [{ ...offer, index }] : []));
  const worded = inOwnWords(step);
  const warnings = (worded.warnings ?? []).map((stored) => textShownTo(viewer, stored)).filter(Boolean);
  const counted = (worded.counted ?? []).map((stored) => textShownTo(viewer, stored)).filter(Boolean);
  const notes = [...stakesLines(worded.choices), ...counted];
  const hasLists = [dice, rows, lines, chips, offers, quote, notes, warnings].some(({ length }) => length > 0);
  return {
    ...content,
    isEmpty:
      step.parent === undefined && !hasLists && !content.result && !content.custom && !content.link && !step.overruled,
    offers,
    link: record.undoneBy ? undefined : content.link,
    dice,
    chips,
    notes,
    warnings,
    status: held ? localize("card.held") : undefined,
    overruled: step.overruled?.map((part) => localize(`card.overruled.${part}`)).join(" ") || undefined,
  };
}

function thrownDice({ sides = [], faces = [] }: Step, mark?: Mark): DieView[] {
  return faces.flatMap((group, index) => group.map((face) => dieView(sides[index] ?? 0, face, mark)));
}

function requestView(viewer: Viewer, record: CardRecord, step: Step): StepBody {
  const { world, user } = viewer;
  const action = actionWithId(step.action);
  const lapse = step.state === "open" && !record.undoneBy && lapseFor(viewer, step);
  // What a request says of itself may hang on the very thing that has gone.
  if (lapse) return { title: actionName(step.action), status: lapse };
  const prompt = promptFor(viewer, step);
  const title = prompt?.text ?? actionName(step.action);
  if (step.state === "skipped") return { title, status: localize("card.skipped") };
  if (record.undoneBy) return { title, status: localize("card.withdrawn") };

  const canAmend = user.isGM && prompt !== null && action.amend !== undefined;
  const open = {
    title,
    notes: stakesLines(inOwnWords(step).choices),
    isOpen: true,
    action: action.id,
    canSkip: user.isGM,
    canAmend,
  };
  if (!prompt || !mayAnswer(world, user, step)) {
    return { ...open, status: localize(action.gmOnly ? "card.waitingForGm" : "card.waiting") };
  }
  const answers = prompt.answers.map(({ label, chance, chanceOf }) => {
    const odds = chance === undefined ? undefined : percent(chance);
    return { label, odds: odds && chanceOf ? localize(chanceOf, { chance: odds }) : odds };
  });
  return { ...open, answers };
}
