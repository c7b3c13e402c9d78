#ifdef __cplusplus
extern "C"
#endif
/**
 * The one function that an AI library exports: the descriptor of each of its AIs, counting from 0,
 * and NULL past the last. `libtumi` is such a library too. Any thread may call it.
 */
TUMI_EXPORT const TumiAiDescriptor *tumi_ai_entry_v1(uint32_t index);

#endif /* TUMI_H */
