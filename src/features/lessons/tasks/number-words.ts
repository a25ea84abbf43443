// Patterns for spelled-out numbers in English, German and Korean. They need the flags `i` and `u`.

const ENGLISH_DIGIT = 'two|three|four|five|six|seven|eight|nine';
const ENGLISH_NUMBER =
  `(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ]?(?:one|${ENGLISH_DIGIT}))?` +
  `|(?:thir|four|fif|six|seven|eigh|nine)teen|${ENGLISH_DIGIT}|zero|ten|eleven|twelve|hundred|thousand|dozen`;

const GERMAN_STEM =
  'zwanzig|drei(?:ß|ss)ig|(?:vier|fünf|sech|sieb|acht|neun)zig|sechzehn|siebzehn' +
  '|null|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|hundert|tausend|dutzend|anderthalb';
const GERMAN_NUMBER = `(?:ein(?:und)?)?(?:${GERMAN_STEM})(?:und|eins?|halb|komma|${GERMAN_STEM})*|eins|eineinhalb`;
/** The unit in a German compound, such as `zwanzigmeterhoch`. */
const GERMAN_COMPOUND_UNIT = '(?:kilo|zenti)?met(?:er|r)|grad|sekund|fuß';

const SINO_KOREAN_DIGIT = '[일이삼사오육칠팔구]';
const SINO_KOREAN_TAIL = '[일이삼사오육칠팔구십백]*';
const NATIVE_KOREAN_DIGIT = '둘|셋|넷|다섯|여섯|일곱|여덟|아홉';
const NATIVE_KOREAN_ONES = `하나|[한두세네]|${NATIVE_KOREAN_DIGIT}`;
const KOREAN_NUMBER =
  `(?:스[물무]|서른|마흔|예순|일흔|여든|아흔)(?: ?(?:${NATIVE_KOREAN_ONES}))?|[열쉰](?:${NATIVE_KOREAN_ONES})` +
  `|${NATIVE_KOREAN_DIGIT}|(?:${SINO_KOREAN_DIGIT}[십백천]|[십백천]${SINO_KOREAN_DIGIT}|백십)${SINO_KOREAN_TAIL}`;
/** The start of a Korean particle, copula or unit, which follows a number without a space. */
const KOREAN_SUFFIX = '[은는이가을를의에로으와과도인일입였만쯤초]|미터|킬로|센티|피트';

/** A word that is a number even without a unit. */
export const NUMBER_WORD =
  `(?:${ENGLISH_NUMBER}|${GERMAN_NUMBER})(?!\\p{L})|(?:${GERMAN_NUMBER}|ein)(?=${GERMAN_COMPOUND_UNIT})` +
  `|(?:${KOREAN_NUMBER})(?=${KOREAN_SUFFIX}|[^가-힣]|$)`;

/** A word that is a number only before a unit: "one ball" states no parameter, and 열 also means heat. */
export const AMBIGUOUS_NUMBER_WORD =
  `(?:one|half an?|halbe[mnrs]?)(?![a-z])|[십백천]${SINO_KOREAN_TAIL}` +
  `|[한두세네열쉰반](?= |미터)|${SINO_KOREAN_DIGIT}(?= ?미터)`;

/** An indefinite article, which means 1 before a unit. */
export const ARTICLE = '(?:an?|ein(?:e[mnrs]?)?)(?=[ -])';
